// Games in which one seat follows the coach, and how each stood as a round began.
import { arena, searchBot } from '@gringo/bots';
import { type Bot, type GameRecord, type Move, replay, type View, viewFor } from '@gringo/core';
import { analyseWithin } from '../../../../packages/bots/src/coach/analyse.js';
import { createRandom, pick } from '../../../../packages/bots/src/random.js';
import { type BeliefCache, readTable } from '../../../../packages/bots/src/search/reading.js';
import type { Reputation } from '../../../../packages/bots/src/search/win-chance.js';
import { createYielder } from '../../../../packages/bots/src/yielder.js';
import { LEVELS, make } from '../opponents.js';

/** The start of a round, with what the coach thought of the players in the round before, as in a playout. */
export interface Sample {
  readonly view: View;
  readonly reputations: readonly Reputation[];
  readonly won: boolean;
}

/** The benchmarks report on styles with lower numbers. */
const FIRST_STYLE = 1_000_000;
/** Fewer playouts than usual, which costs little strength and gives several times as many games. */
const ITERATIONS = { coach: 400, search: 200 };
const SEATS = [2, 3, 3, 4, 4, 4, 5, 6, 7];
/** A list of opponents that holds each as often as it should be met. */
const STRANGERS = Object.entries({ sound: 7, plain: 3, heuristic: 3, random: 1, search: 1 }).flatMap(
  ([name, count]) => Array<string>(count).fill(name),
);
/** The share of tables whose opponents are of several kinds, and of those where the coach is told who is a bot. */
const SHARE = { mixed: 0.2, told: 0.5 };

/** Plays the game with this number, which decides all about it. */
export async function sampleGame(number: number): Promise<Sample[]> {
  const random = createRandom(`fit ${number}`);
  const [usual, isMixed] = [pick(STRANGERS, random), random() < SHARE.mixed];
  const names = Array.from({ length: pick(SEATS, random) }, () =>
    isMixed ? pick(STRANGERS, random) : usual,
  );
  const pupil = Math.floor(random() * names.length);
  // Nothing that they do tells hard bots from weak players in time, so a whole table of them is always named.
  const isTold = random() < SHARE.told || (usual === 'search' && !isMixed);
  const seating = names.map((name, seat) => (isTold && seat !== pupil && LEVELS[name]) || null);

  const cache: BeliefCache = new WeakMap();
  const reputationsByRound = new Map<number, readonly Reputation[]>();
  const follower: Bot = async (turn) => {
    const { legalMoves, phase, round } = turn.view;
    if (legalMoves.length === 1 || phase === 'penalty') return legalMoves[0] as Move;
    const yielder = createYielder();
    const readings = await readTable(turn, cache, yielder, seating);
    reputationsByRound.set(
      round,
      readings.map(({ style, level }) => ({ style, level })),
    );
    const budget = { iterations: ITERATIONS.coach, deadline: Number.POSITIVE_INFINITY, random, yielder };
    return (await analyseWithin(turn, seating, budget, cache)).moves[0]?.move as Move;
  };
  const bots = names.map((name, seat) => {
    const seed = FIRST_STYLE + 8 * number + seat;
    if (seat === pupil) return follower;
    return name === 'search' ? searchBot({ seed, iterations: ITERATIONS.search }) : make(name, seed);
  });

  let views: View[] = [];
  const onGame = (record: GameRecord): void => {
    views = viewsAtRoundStarts(record, pupil);
  };
  const won = (await arena({ bots, games: 1, seed: number, onGame }))[pupil]?.wins === 1;
  return views.flatMap((view) => {
    const reputations = reputationsByRound.get(view.round - 1);
    return reputations && !view.players[pupil]?.eliminated ? { view, reputations, won } : [];
  });
}

function viewsAtRoundStarts(record: GameRecord, seat: number): View[] {
  return record.moves.flatMap(({ type }, at) => {
    const result = type === 'reveal' || type === 'discard' ? replay(record, at + 1) : undefined;
    return result?.ok && result.events.at(-1)?.type === 'roundStarted' ? viewFor(result.state, seat) : [];
  });
}
