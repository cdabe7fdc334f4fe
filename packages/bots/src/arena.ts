import {
  applyMove,
  type Bot,
  createGame,
  eventsFor,
  type GameEvent,
  type GameOptions,
  type GameRecord,
  GringoError,
  type HouseRules,
  type Move,
  makeRecord,
  type Seat,
  viewFor,
} from '@gringo/core';
import { checkCallback, checkCount, checkOptions, fail } from './options.js';
import { createRandom } from './random.js';
import { createYielder, type Yielder } from './yielder.js';

/** How to run an {@link arena}. */
export interface ArenaOptions {
  /** Two to seven bots. In game `g`, counted from 0, `bots[i]` sits in seat `(i + g) % bots.length`. */
  readonly bots: readonly Bot[];
  /** How many games to play. A multiple of the number of bots gives each the same seats. */
  readonly games: number;
  /** Decides each game's seed. For the whole run to repeat, seed the bots too. */
  readonly seed?: string | number;
  /** House rules. */
  readonly rules?: Partial<HouseRules>;
  /** Cards and Toucans to start with, by seat. The bots take the seats in turn, so none keeps a handicap. */
  readonly startPosition?: GameOptions['startPosition'];
  /** Called after each game, and awaited. */
  readonly onProgress?: (done: number, total: number) => unknown;
  /** Gets each finished game, and is awaited. Each player's `id` is their bot's index in `bots`. */
  readonly onGame?: (record: GameRecord) => unknown;
}

/** How one bot did. */
export interface Standing {
  /** Games won. */
  readonly wins: number;
  /** The share of games won, from 0 to 1. */
  readonly rate: number;
  /** The 95% Wilson interval of that share. */
  readonly interval: readonly [low: number, high: number];
}

/**
 * Plays bots against each other, rotating their seats.
 *
 * @returns A standing for each bot, in the order of `bots`. Rejects with a {@link GringoError} for bad options
 * or an illegal move, and with whatever a bot throws.
 * @example
 * ```ts
 * import { arena, heuristicBot, randomBot } from 'gringo/bots';
 *
 * const [heuristic] = await arena({ bots: [heuristicBot(), randomBot(), randomBot()], games: 300 });
 * console.log(heuristic?.rate, heuristic?.interval);
 * ```
 */
export async function arena(options: ArenaOptions): Promise<readonly Standing[]> {
  const { bots, games, seed, rules, startPosition, onProgress, onGame } = checkArenaOptions(options);
  const random = createRandom(seed === undefined ? undefined : `arena ${seed}`);
  const yielder = createYielder();
  const wins = bots.map(() => 0);
  for (let game = 0; game < games; game++) {
    const lineUp = bots.map((_, seat) => (seat + bots.length - (game % bots.length)) % bots.length);
    const players = lineUp.map((index) => ({ id: String(index) }));
    const seated = lineUp.map((index) => bots[index] as Bot);
    const setUp = { players, rules, startPosition, seed: random() };
    const { winner, record } = await playGame(setUp, seated, yielder);
    const index = lineUp[winner] as number;
    wins[index] = (wins[index] as number) + 1;
    await onGame?.(record);
    await onProgress?.(game + 1, games);
  }
  return wins.map((won) => ({ wins: won, rate: won / games, interval: wilson(won, games) }));
}

function checkArenaOptions(options: ArenaOptions): ArenaOptions {
  const { bots, games, seed, onProgress, onGame } = { ...options };
  const areBots = Array.isArray(bots) && [...bots].every((bot) => typeof bot === 'function');
  if (!areBots || bots.length < 2 || bots.length > 7) fail('bots must be a list of 2 to 7 bots.');
  checkCount(games, 'games');
  if (seed != null && typeof seed !== 'string' && typeof seed !== 'number')
    fail('seed must be a string or a number.');
  checkCallback(onProgress, 'onProgress');
  checkCallback(onGame, 'onGame');
  return checkOptions(options, ['bots', 'games', 'seed', 'rules', 'startPosition', 'onProgress', 'onGame']);
}

async function playGame(
  options: GameOptions,
  bots: readonly Bot[],
  yielder: Yielder,
): Promise<{ winner: Seat; record: GameRecord }> {
  let state = createGame(options);
  const moves: Move[] = [];
  const logs = bots.map((): GameEvent[] => []);
  for (;;) {
    const { toAct, winner } = viewFor(state, 'spectator');
    if (winner !== null) return { winner, record: makeRecord(state.options, moves) };
    if (yielder.isDue()) await yielder.pause();

    const seat = toAct[0] as Seat;
    const move = await (bots[seat] as Bot)({ view: viewFor(state, seat), events: [...(logs[seat] ?? [])] });
    const result = applyMove(state, move);
    if (!result.ok || move.seat !== seat) {
      const { code, message } = result.ok
        ? { code: 'wrong-seat' as const, message: 'It moved for another seat.' }
        : result.error;
      throw new GringoError(
        code,
        `bots[${state.options.players[seat]?.id}] made an illegal move. ${message}`,
      );
    }
    state = result.state;
    moves.push({ ...move });
    for (const [viewer, log] of logs.entries()) log.push(...eventsFor(result.events, viewer));
  }
}

function wilson(wins: number, games: number): Standing['interval'] {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [wins === 0 ? 0 : centre - spread, wins === games ? 1 : centre + spread];
}
