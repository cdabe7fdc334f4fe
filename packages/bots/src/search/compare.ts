import type { Move, Seat, View } from '@gringo/core';
import { daysOnTop, isOpen, selfIn } from '../choices.js';
import { oddsOfDays } from '../odds.js';
import { drawKey, type Random, randomFromKey } from '../random.js';
import type { Yielder } from '../yielder.js';
import type { Values } from './ending.js';
import { lookAhead } from './look-ahead.js';
import type { TableReading } from './reading.js';
import type { Stakes } from './stakes.js';

/** How much thought one decision may have. */
export interface Budget {
  readonly iterations: number;
  /** When to stop in any case, as `Date.now()` counts. */
  readonly deadline: number;
  readonly random: Random;
  readonly yielder: Yielder;
}

/** A move with the chance of winning the game after it. */
export interface Estimate {
  readonly move: Move;
  readonly win: number;
}

/** The most lines of play that are followed without a pause. */
const BATCH = 500;

/** An estimate for each legal move, best first. */
export async function compareMoves(
  view: View,
  table: TableReading,
  stakes: Stakes,
  budget: Budget,
): Promise<Estimate[]> {
  const winAfter = isOpen(view)
    ? await searchAuction(view, table, stakes, budget)
    : judgeExpedition(view, table, stakes);
  // Rounding can take a sum of shares just past 1.
  return view.legalMoves
    .map((move) => ({ move, win: Math.min(1, winAfter(move)) }))
    .sort((a, b) => b.win - a.win);
}

/** Only the function that this gives looks at the viewer's stack, so the time taken follows public facts alone. */
async function searchAuction(
  view: View,
  table: TableReading,
  stakes: Stakes,
  { iterations, deadline, random, yielder }: Budget,
): Promise<(move: Move) => number> {
  const { options, valuesAfter } = lookAhead(view, table, stakes);
  const wanted = Math.ceil(iterations / options.length);
  const lines = Math.ceil(wanted / Math.ceil(wanted / BATCH));
  const totals = options.map((): Values => []);
  let batches = 0;
  do {
    // Every move meets the same luck.
    const luck = drawKey(random);
    for (const [at, option] of options.entries()) {
      if (yielder.isDue()) await yielder.pause();
      totals[at] = valuesAfter(option, lines, randomFromKey(luck)).map(
        (value, days) => value + (totals[at]?.[days] ?? 0),
      );
    }
    batches += 1;
  } while (batches * lines < wanted && Date.now() < deadline);

  const faces = selfIn(view).stack.map(({ face }) => face);
  return (move) => {
    const at = options.findIndex(
      ({ type, amount }) => type === move.type && (move.type !== 'bid' || move.amount === amount),
    );
    return (
      (totals[at]?.[daysOnTop(move.type === 'place' ? [...faces, move.face] : faces)] as number) / batches
    );
  };
}

/** Once the auction is over, the odds of the cards are all that there is to weigh. */
function judgeExpedition(view: View, { readings }: TableReading, stakes: Stakes): (move: Move) => number {
  const { seat, amount, reveals } = view.expedition as NonNullable<View['expedition']>;
  const [success, failure] = [stakes.success[seat] as number, stakes.failure[seat] as number];
  const table = readings.map(({ risks }) => risks);
  const own = selfIn(view).stack.filter(({ revealed }) => !revealed);
  const needed = amount - reveals.length;
  return (move) => {
    if (view.step === 'blindPick') return failure;
    if (move.type === 'discard') return stakes.losing[move.index === 0 ? 'day' : 'night'];
    if (own.slice(-needed).some(({ face }) => face === 'night')) return stakes.ownNight;
    const first: Seat | undefined = move.type === 'reveal' && own.length === 0 ? move.target : undefined;
    return failure + (success - failure) * oddsOfDays(Math.max(0, needed - own.length), table, seat, first);
  };
}
