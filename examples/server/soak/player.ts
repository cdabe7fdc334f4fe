import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BotLevel, heuristicBot } from '@gringo/bots';
import type { GameEvent, Move, Seat, View } from '@gringo/core';
import { createOnlineTable, joinTable, newToken, type OnlineState } from '../src/client/index.js';
import type { Guest } from '../src/protocol/messages.js';

/** All that one client did and was told, to be checked against the stored record. */
export interface PlayerLog {
  seat: Seat | null;
  readonly acknowledged: { readonly at: number; readonly move: Move; readonly ms: number }[];
  readonly views: { readonly at: number; readonly digest: string }[];
  events: readonly GameEvent[];
  /** Lobby or chart messages that look as if they held a seed, a token, its hash or a face. */
  readonly leaks: string[];
  readonly refusals: string[];
  reconnections: number;
  isFinished: boolean;
}

export interface Player {
  readonly log: PlayerLog;
  readonly leave: () => void;
}

export interface TablePlan {
  readonly seats: number;
  /** Bots of `level` get the other seats. */
  readonly people: number;
  readonly level: BotLevel;
  readonly thinkingMs: number;
}

interface PlayedTable {
  readonly gameId: string;
  readonly players: readonly Player[];
}

/** Makes a table and plays it. `urlFor` says which process each person asks. */
export async function playTable(urlFor: (person: number) => string, plan: TablePlan): Promise<PlayedTable> {
  const creator = { token: newToken(), name: '' };
  const create = (): Promise<string> =>
    createOnlineTable(urlFor(0), { ...creator, seats: plan.seats, level: plan.level });
  // On a busy machine, a process that has only just started can be too slow for the first request.
  const createAgain = (): Promise<string> => sleep(3000).then(create);
  const gameId = await create().catch(createAgain).catch(createAgain);
  const players = Array.from({ length: plan.people }, (_, person) =>
    seatPlayer(urlFor(person), gameId, person === 0 ? creator : { token: newToken(), name: '' }, plan),
  );
  return { gameId, players };
}

export function digestOf(view: View): string {
  return createHash('sha1').update(JSON.stringify(view)).digest('base64');
}

/** Plays one seat to the end through the same client that the web page uses. */
function seatPlayer(url: string, gameId: string, guest: Guest, { people, thinkingMs }: TablePlan): Player {
  const log: PlayerLog = {
    seat: null,
    acknowledged: [],
    views: [],
    events: [],
    leaks: [],
    refusals: [],
    reconnections: 0,
    isFinished: false,
  };
  const bot = heuristicBot();
  let connection: OnlineState['connection'];
  let isMoving = false;

  function checkForSecrets(message: unknown): void {
    const text = JSON.stringify(message ?? null);
    if (/[0-9a-f]{32}|"(day|night)"/.test(text)) log.leaks.push(text);
  }

  async function takeTurns(): Promise<void> {
    isMoving = true;
    while (
      connection?.getSnapshot().status === 'open' &&
      connection.getSnapshot().view.legalMoves.length > 0
    ) {
      const { view, events } = connection.getSnapshot();
      await sleep(thinkingMs * 2 * Math.random());
      const move = await bot({ view, events });
      const sentAt = performance.now();
      const result = await connection.send(move, { at: view.moveCount });
      if (result.ok) log.acknowledged.push({ at: view.moveCount, move, ms: performance.now() - sentAt });
      else log.refusals.push(result.error.code);
      if (!result.ok && result.error.code === 'storage-failed') await sleep(300);
    }
    isMoving = false;
  }

  function observe(): void {
    if (!connection) return;
    const { view, events, ...rest } = connection.getSnapshot();
    checkForSecrets(rest);
    log.views.push({ at: view.moveCount, digest: digestOf(view) });
    log.events = events;
    log.isFinished = view.phase === 'victory';
    if (!isMoving) void takeTurns();
  }

  const table = joinTable({
    url,
    gameId,
    guest,
    onChart: checkForSecrets,
    onChange({ lobby, ...state }) {
      checkForSecrets(lobby);
      log.seat = lobby?.seat ?? null;
      if (lobby?.mayStart && lobby.seats.filter(({ holder }) => holder === 'present').length === people)
        table.start();
      if (state.connection === connection) return;
      if (connection) log.reconnections += 1;
      connection = state.connection;
      connection?.subscribe(observe);
      observe();
    },
  });
  return { log, leave: table.leave };
}
