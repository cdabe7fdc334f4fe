import type { Seat } from '@gringo/core';
import { changesIn } from '@gringo/core/internal';
import { fillPacedOptions, pauseAfter } from '@gringo/headless/internal';
import type { Played } from './sitting.js';
import { type Draft, lastStep } from './stored-game.js';

const EXTRA_TIME = 15_000;
/** A turn that is later than this ran out while nobody could reach the game. */
const OUTAGE = 5000;

/** Gives the turn its extra time, if an outage has used it up, or its player is `back` with little left. */
export function withExtraTime(game: Draft, now: number, back: Seat | undefined): Draft {
  const { deadline } = game.record;
  if (deadline == null || game.hosting.isExtended) return game;
  const isBackInTurn = back !== undefined && lastStep(game).view.toAct.includes(back);
  const isOwed = now - deadline > OUTAGE || (isBackInTurn && deadline - now < EXTRA_TIME);
  return isOwed ? withClock(game, Math.max(now, deadline) + EXTRA_TIME, true, null) : game;
}

/** What has been played, with its deadline. A bot's turn has none, as it is not the bot that is late. */
export function withDeadline(before: Draft, { draft, turn }: Played, now: number): Draft {
  const { settings, isExtended } = draft.hosting;
  if (turn === 'bots') return withClock(draft, null, false, Math.floor(now));
  if (turn === 'none' || settings.turnTimeout === null) return withClock(draft, null, false, null);
  const { deadline } = before.record;
  if (turn === 'same' && deadline != null) return withClock(draft, deadline, isExtended, null);
  return withClock(draft, now + settings.turnTimeout + timeToWatch(draft, before.steps.length), false, null);
}

/** How long a screen takes to show the bots' moves from step `firstNew` on, and those that led up to it. */
function timeToWatch({ steps, levels }: Draft, firstNew: number): number {
  const pauses = fillPacedOptions({});
  let time = 0;
  for (let index = steps.length - 1; index > 0; index--) {
    const events = steps[index]?.events ?? [];
    const [change] = changesIn(events);
    if (change && (change.mark === 'botStoodIn' || levels[change.action.seat])) {
      time += pauseAfter(events, pauses);
    } else if (index < firstNew) break;
  }
  return time;
}

function withClock(
  game: Draft,
  deadline: number | null,
  isExtended: boolean,
  botsDueAt: number | null,
): Draft {
  const { deadline: _, ...record } = game.record;
  return {
    ...game,
    record: deadline === null ? record : { ...record, deadline: Math.ceil(deadline) },
    hosting: { ...game.hosting, isExtended, botsDueAt },
  };
}
