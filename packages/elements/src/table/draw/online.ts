import type { ErrorCode } from '@gringo/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Feed } from '../behaviour/feed.js';
import type { Remote } from '../behaviour/remote.js';
import type { Labels } from '../words/labels.js';
import { type Action, drawAction } from './buttons.js';
import { drawAlert } from './notices.js';

type Drawn = TemplateResult | typeof nothing;

const TROUBLES: Partial<Record<ErrorCode, 'noSeat' | 'noGame' | 'unreachable'>> = {
  forbidden: 'noSeat',
  'not-found': 'noGame',
  disconnected: 'unreachable',
  'storage-failed': 'unreachable',
};

/** Why a table with a `src` has no game, or else the offer to see what was missed. */
export function drawRemoteNotice(remote: Remote, feed: Feed, labels: Required<Labels>): Drawn {
  const { state } = remote;
  switch (state.name) {
    case 'without':
      return state.error
        ? drawAlert(labels[TROUBLES[state.error.code] ?? 'cannotOpen'])
        : html`<p class="notice" part="notice" role="status">${labels.connecting}</p>`;
    case 'offeringPlayBack':
      return drawOffer('', { label: labels.playBack, run: () => remote.playBack() });
    case 'playingBack':
      return (feed.shown?.snapshot.events.length ?? 0) < state.until
        ? drawOffer('', { label: labels.skipToNow, run: () => feed.paced?.skip() })
        : nothing;
    default:
      return nothing;
  }
}

/** It follows the game as it stands, and not the one on show, since the stand-in does not wait for the screen. */
export function drawStandInNotice({ source }: Feed, labels: Required<Labels>): Drawn {
  if (!source?.takeBack) return nothing;
  const { view, standIns, status } = source.getSnapshot();
  const isStoodIn = view.players.some(
    ({ seat, eliminated }) => seat === view.viewer && !eliminated && standIns?.includes(seat),
  );
  return isStoodIn && status === 'open' && view.winner === null
    ? drawOffer(labels.stoodIn, { label: labels.takeBack, rank: 'prominent', run: source.takeBack })
    : nothing;
}

function drawOffer(text: string, action: Action): TemplateResult {
  return html`<div class="lead" part="notice">
    ${text && html`<p class="news" role="alert">${text}</p>`}${drawAction(action, false)}
  </div>`;
}
