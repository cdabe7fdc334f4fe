// The games that the weights are fitted to. Each is decided by its number and by the weights that it is played with.
import { arena, type BotLevel, type MoveChance } from '@gringo/bots';
import type { Bot, BotTurn, GameRecord, Seat } from '@gringo/core';
import { analyseWithin } from '../../../../packages/bots/src/coach/analyse.js';
import { readRounds } from '../../../../packages/bots/src/history.js';
import { createRandom, pick, type Random } from '../../../../packages/bots/src/random.js';
import { searchBotWith } from '../../../../packages/bots/src/search/search-bot.js';
import type { Weights } from '../../../../packages/bots/src/search/weights.js';
import {
  type Prospect,
  prospectAfter,
  winChanceIn,
} from '../../../../packages/bots/src/search/win-chance.js';
import type { Seating } from '../../../../packages/bots/src/seating.js';
import { createYielder } from '../../../../packages/bots/src/yielder.js';
import { LEVELS, make } from '../opponents.js';
import { logOdds, type Sample } from './strengths.js';

/** A finished game. */
export interface Game {
  readonly record: GameRecord;
  /** By seat: one of the benchmarks' opponents, or `coach` for a player who follows its advice. */
  readonly names: readonly string[];
  /** Each placement and bid of the coach's followers and of the hard bots. */
  readonly samples: readonly Turn[];
}

/** For a follower of the coach, `offset` is how much more hope its search gave than the prospect alone does. */
export interface Turn extends Sample {
  readonly name: string;
  readonly isFirstOfRound: boolean;
}

/** The benchmarks report on seeds below this. */
const FIRST_SEED = 1_000_000;
/** An offset beyond this is a win or a loss that is already decided, and says nothing of the weights. */
const NEAR_CERTAIN = 10;
/** Fewer lines than usual, which costs little strength and gives more games. */
const ITERATIONS = { coach: 500, search: 250 };

/** @param namesFor - Chooses who sits at a table. */
export async function playGames(
  label: string,
  count: number,
  weights: Weights,
  namesFor: (random: Random) => string[],
): Promise<Game[]> {
  console.log(`${label}: ${count} games`);
  const games: Game[] = [];
  for (let number = 0; number < count; number++) {
    const random = createRandom(`${label} ${number}`);
    games.push(await play(namesFor(random), weights, random));
  }
  return games;
}

/** A table of one kind of player, or now and then of several, with one seat for `guest` if there is one. */
export function tableOf(
  sizes: readonly number[],
  kinds: readonly string[],
  random: Random,
  guest?: string,
): string[] {
  const [usual, isMixed] = [pick(kinds, random), random() < 0.25];
  const names = Array.from({ length: pick(sizes, random) }, () => (isMixed ? pick(kinds, random) : usual));
  return guest ? names.with(Math.floor(random() * names.length), guest) : names;
}

async function play(names: readonly string[], weights: Weights, random: Random): Promise<Game> {
  const seating: Seating = names.map((name): BotLevel | null => LEVELS[name] ?? null);
  const turns: (Omit<Turn, 'won'> & { readonly seat: Seat })[] = [];
  const note = (turn: BotTurn, seat: Seat, told?: number): void => {
    const { phase, players } = turn.view;
    if (phase !== 'placement' && phase !== 'auction') return;
    const prospect = prospectOf(turn, told === undefined ? [] : seating);
    const offset = told === undefined ? 0 : logOdds(told) - logOdds(winChanceIn(prospect, weights.even));
    const isFirstOfRound = players[seat]?.stack.length === 0;
    if (Math.abs(offset) < NEAR_CERTAIN)
      turns.push({ seat, name: names[seat] as string, prospect, offset, isFirstOfRound });
  };
  const bots = names.map((name, seat): Bot => {
    const seed = FIRST_SEED + Math.floor(random() * 2 ** 30);
    if (name === 'coach')
      return follower(weights, seating, createRandom(seed), (turn, win) => note(turn, seat, win));
    if (name !== 'search') return make(name, seed);
    const bot = searchBotWith(weights, { seed, iterations: ITERATIONS.search });
    return (turn) => {
      note(turn, seat);
      return bot(turn);
    };
  });
  const records: GameRecord[] = [];
  const standings = await arena({ bots, games: 1, seed: random(), onGame: (record) => records.push(record) });
  const samples = turns.map((turn) => ({ ...turn, won: standings[turn.seat]?.wins === 1 }));
  return { record: records[0] as GameRecord, names, samples };
}

function follower(
  { common, even }: Weights,
  seating: Seating,
  random: Random,
  onAdvice: (turn: BotTurn, win: number) => void,
): Bot {
  const reader = { common, seating, cache: new WeakMap() };
  return async (turn) => {
    const budget = {
      iterations: ITERATIONS.coach,
      deadline: Number.POSITIVE_INFINITY,
      random,
      yielder: createYielder(),
    };
    const { move, win } = (await analyseWithin(turn, reader, { ...even, confidence: 1 }, budget))
      .moves[0] as MoveChance;
    onAdvice(turn, win);
    return move;
  };
}

/** How the game stood as this round began. */
function prospectOf({ view, events }: BotTurn, seating: Seating): Prospect {
  const starter = readRounds(events, view.players.length).at(-1)?.acts[0]?.seat ?? (view.viewer as Seat);
  return prospectAfter(view, seating, { seat: starter });
}
