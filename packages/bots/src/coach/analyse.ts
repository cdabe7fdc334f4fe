import type { BotTurn, Move, PlayerView, View } from '@gringo/core';
import { bidsIn, daysOnTop, isOpen, selfIn } from '../choices.js';
import { oddsOfBid, type Risks } from '../odds.js';
import { readSearchOptions, readTurn, type SearchOptions } from '../options.js';
import { createRandom, sum } from '../random.js';
import { type Budget, compareMoves } from '../search/compare.js';
import { optionAt, suspicionAfter } from '../search/forecast.js';
import { withCloseCallsMixed } from '../search/mixing.js';
import { type Reader, type Reading, readTable, type TableReading } from '../search/reading.js';
import { momentOf } from '../search/scene.js';
import { stakesIn } from '../search/stakes.js';
import { WEIGHTS } from '../search/weights.js';
import { type Strengths, tempered } from '../search/win-chance.js';
import { type BotLevel, readSeating } from '../seating.js';
import { createYielder } from '../yielder.js';

/** What {@link analyse} takes. */
export interface AnalyseOptions extends SearchOptions {
  /**
   * By seat, a bot's level or `null` for anyone else, as {@link botLevelsOf} gives. Anyone else is taken to be as
   * good as the viewer.
   */
  readonly bots?: readonly (BotLevel | null)[];
}

/** What the coach makes of one legal move. Each chance runs from 0 to 1. */
export interface MoveChance {
  /** The move. */
  readonly move: Move;
  /** The chance of winning the game after it, against players who are as good as the viewer. */
  readonly win: number;
  /** For a bid: the chance that the expedition succeeds, if nobody bids higher. */
  readonly success?: number;
}

/** What {@link analyse} makes of a position. */
export interface Analysis {
  /**
   * Every legal move, best first. It is empty when the viewer has none. The best cards and bids that are too close to
   * call share one chance, and their order is drawn.
   */
  readonly moves: MoveChance[];
  /** By seat, the chance that the top hidden card is a Night, or `null` if no card of theirs lies hidden. */
  readonly nightRisk: (number | null)[];
}

export const USUAL_ITERATIONS = 2000;

/**
 * Tells a player their chances, from their view and events alone. It gives way to the event loop as it thinks.
 *
 * @returns Rejects with a {@link @gringo/core!GringoError | GringoError} for a bad turn or option, and with the
 * signal's reason when `signal` aborts.
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { analyse } from 'gringo/bots';
 *
 * const { moves } = await analyse({ view: viewFor(createGame({ players: 4 }), 0), events: [] });
 * for (const { move, win } of moves) console.log(move, `${Math.round(win * 100)}%`);
 * ```
 */
export async function analyse(turn: BotTurn, options: AnalyseOptions = {}): Promise<Analysis> {
  const checked = readTurn(turn);
  const { seed, iterations, timeLimit } = readSearchOptions(options, USUAL_ITERATIONS, ['bots']);
  const seating = readSeating(options.bots, checked.view.players.length);
  const deadline = Date.now() + timeLimit;
  const budget = { iterations, deadline, random: createRandom(seed), yielder: createYielder(checked.signal) };
  return analyseWithin(
    checked,
    { common: WEIGHTS.common, seating, cache: new WeakMap() },
    WEIGHTS.even,
    budget,
  );
}

export async function analyseWithin(
  turn: BotTurn,
  reader: Reader,
  strengths: Strengths,
  budget: Budget,
): Promise<Analysis> {
  const { view } = turn;
  const table = await readTable(turn, reader, budget.yielder);
  const nightRisk = view.players.map((player) =>
    riskOfTopCard(player, table.readings[player.seat] as Reading),
  );
  if (view.legalMoves.length === 0) return { moves: [], nightRisk };

  const successes = new Map<Move, number>();
  let success = 1;
  for (const move of bidsIn(view.legalMoves)) {
    if (budget.yielder.isDue()) await budget.yielder.pause();
    // Passes say less after a higher bid, which must not make more cards look easier to find than fewer.
    success = Math.min(success, oddsIfBidStands(move.amount, view, table));
    successes.set(move, success);
  }
  const estimates = await compareMoves(view, table, stakesIn(view, reader.seating, strengths), budget);
  const rivals = view.players.filter(({ eliminated }) => !eliminated).length - 1;
  const moves = (isOpen(view) ? withCloseCallsMixed(estimates, budget.random) : estimates).map(
    ({ move, win }) => ({
      move: { ...move },
      win: tempered(win, rivals, strengths),
      ...(move.type === 'bid' && { success: successes.get(move) }),
    }),
  );
  return { moves, nightRisk };
}

function riskOfTopCard({ stack }: PlayerView, { risks }: Reading): number | null {
  const top = stack.filter((card) => !card.revealed).pop();
  if (!top) return null;
  return top.face === null ? (risks[0] as number) : Number(top.face === 'night');
}

/** A bid stands only if the others let it, and those who pass are likelier to have set a trap. */
function oddsIfBidStands(amount: number, view: View, { scene, readings }: TableReading): number {
  const { seat, stack } = selfIn(view);
  const tableCards = sum(view.players.map((player) => player.stack.length));
  const table = view.players.map((player): Risks => {
    const reading = readings[player.seat] as Reading;
    if (player.passed || player.eliminated || player.seat === seat || amount === tableCards)
      return reading.risks;
    const ownCards = player.stack.length;
    const moment = momentOf(scene, player.seat, { standingBid: amount, bidder: seat, tableCards, ownCards });
    return suspicionAfter(optionAt(moment, reading.style, { type: 'pass', amount: 0 }), reading).risks;
  });
  const own = { seat, cards: stack.length, daysOnTop: daysOnTop(stack.map((card) => card.face)) };
  return oddsOfBid(amount, own, table);
}
