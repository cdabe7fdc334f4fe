import { type GameRecord, GringoError, type Result } from '@gringo/core';
import { assertOption } from '@gringo/headless/internal';
import { createChanger } from './change.js';
import { type CreateOptions, newGame } from './create.js';
import { createHandler } from './handle.js';
import { type HostOptions, readOptions } from './options.js';
import { failureReply, refusalOf } from './replies.js';
import { createRooms } from './room.js';
import { callStore } from './store.js';
import { seatOf } from './stored-game.js';
import { createThinking } from './thinking.js';

/** Runs the games in a store. It need not live between requests, and any number of hosts may share the store. */
export interface Host {
  /**
   * Stores a new game, and gives its id. It rejects with `invalid-options` for an id that is taken, one player in two
   * seats, or a seat with neither an `id` nor a bot.
   */
  readonly create: (options: CreateOptions) => Promise<string>;
  /** Answers a request for a game, and never rejects. `player` is the signed-in id. Without one, no seat matches. */
  readonly handle: (
    request: Request,
    who: { readonly game: string; readonly player?: string | null },
  ) => Promise<Response>;
  /** Makes what is overdue happen, in one game or in all that are due: for a scheduler. Failures go to `onError`. */
  readonly tick: (game?: string) => Promise<void>;
  /** Takes a player out of the game, with or without `allowResign`. It never rejects. */
  readonly resign: (game: string, player: string) => Promise<Result>;
  /** Lets a normal bot play for a player until they come back. It never rejects. */
  readonly standIn: (game: string, player: string) => Promise<Result>;
  /** The record with every secret, or `undefined` if there is no such game. */
  readonly record: (game: string) => Promise<GameRecord | undefined>;
}

/** How many games a `tick` works on at once, so that a slow hook holds few up and the database's pool is not flooded. */
const TICK_WIDTH = 8;

/**
 * Hosts games on the app's own backend: give `handle` the requests of one route.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`.
 * @example
 * ```ts
 * import { createHost, memoryStore } from 'gringo/server';
 *
 * const host = createHost({ store: memoryStore(), turnTimeout: 60_000 });
 * const game = await host.create({ players: [{ id: 'u1', name: 'North' }, {}], bots: [null, 'normal'] });
 * const response = await host.handle(new Request('http://localhost/game'), { game, player: 'u1' });
 * ```
 */
export function createHost(options: HostOptions): Host {
  const context = readOptions(options);
  const { store, clock, report, defaults } = context;
  const withRoom = createRooms(context);
  const change = createChanger(context, createThinking(context));
  const handle = createHandler(context, withRoom, change);

  const forPlayer =
    (type: 'resign' | 'standIn') =>
    (game: string, player: string): Promise<Result> =>
      withRoom(game, async (room) => {
        const stored = await room.read();
        const seat = seatOf(stored, player);
        if (seat === undefined) throw new GringoError('forbidden', 'This player has no seat.');
        return (await change(room, stored, { action: { type, seat } })).result;
      }).catch((error: unknown) => ({ ok: false, error: refusalOf(error, report) }));

  const tickOne = (game: string): Promise<unknown> =>
    withRoom(game, async (room) => change(room, await room.read(), { isTick: true })).catch(
      (error: unknown) => refusalOf(error, report),
    );

  return {
    async create(createOptions) {
      const { id, game } = newGame(createOptions, defaults);
      await withRoom(id, (room) => change(room, game));
      return id;
    },
    async handle(request, who) {
      const { game, player } = who ?? {};
      if (player != null && typeof player !== 'string') {
        report(
          new GringoError('invalid-options', `player must be a string or nothing, not a ${typeof player}.`),
        );
      }
      return handle(request, game, player).catch((error: unknown) => failureReply(error, report));
    },
    async tick(game) {
      if (game !== undefined) return void (await tickOne(game));
      assertOption(store.due, 'This store has no due(), so tick needs the id of a game.');
      const due = await callStore(clock, async () => store.due?.(clock.now())).catch(report);
      const shared = (due ?? []).values();
      const work = async (): Promise<void> => {
        for (const each of shared) await tickOne(each);
      };
      await Promise.all(Array.from({ length: TICK_WIDTH }, work));
    },
    resign: forPlayer('resign'),
    standIn: forPlayer('standIn'),
    record: (game) =>
      withRoom(game, async (room): Promise<GameRecord> => JSON.parse((await room.read()).text)).catch(
        (error) =>
          error instanceof GringoError && error.code === 'not-found' ? undefined : Promise.reject(error),
      ),
  };
}
