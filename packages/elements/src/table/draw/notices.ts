import type { Snapshot } from '@gringo/headless';
import { html, nothing, type TemplateResult } from 'lit';
import type { Sender } from '../behaviour/sender.js';
import type { Words } from '../words/words.js';

export function drawAlert(text: string): TemplateResult {
  return html`<p class="notice" part="notice" role="alert">${text}</p>`;
}

/** What is wrong with the connection or the last move, or else that a move is on its way. */
export function drawConnectionNotice(
  snapshot: Snapshot,
  sender: Sender,
  words: Words,
): TemplateResult | typeof nothing {
  const { labels } = words;
  const { status, view } = snapshot;
  if (status !== 'open') return view.winner === null ? drawAlert(labels[status]) : nothing;
  const refusal = sender.refusalAt(snapshot);
  if (refusal) return drawAlert(words.refusal(refusal.code));
  if (!sender.pending) return nothing;
  // It floats, so that the controls stay where they are. It is read out only when the answer is late.
  return sender.isOverdue
    ? html`<p class="notice sending" part="notice" role="alert">${labels.noAnswer}</p>`
    : html`<p class="notice sending" part="notice">${labels.sending}</p>`;
}
