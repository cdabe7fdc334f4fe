import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { heuristicBot } from '@gringo/bots';
import type { GameEvent, Move, Seat, View } from '@gringo/core';
import { joinTable, type OnlineState } from '../src/client/index.js';
import type { Guest } from '../src/messages.js';

/** All that one client did and was told, to be checked against the stored record. */
export interface Testimony {
  seat: Seat | null;
  readonly acknowledged: { readonly at: number; readonly move: Move; readonly ms: number }[];
  readonly views: { readonly at: number; readonly digest: string }[];
  events: readonly GameEvent[];
  /** Lobby or chart messages that look as if they held a seed, a token, its hash or a face. */
  readonly leaks: string[];
  readonly refusals: string[];
  reconnections: number;
  knownProcesses: number;
  isFinished: boolean;
}

export interface Player {
  readonly testimony: Testimony;
  readonly leave: () => void;
}

export function digestOf(view: View): string {
  return createHash('sha1').update(JSON.stringify(view)).digest('base64');
}

/** Plays one seat to the end through the same client that the web page uses. */
export function seatPlayer(url: string, gameId: string, guest: Guest, thinkingMs: number): Player {
  const testimony: Testimony = {
    seat: null,
    acknowledged: [],
    views: [],
    events: [],
    leaks: [],
    refusals: [],
    reconnections: 0,
    knownProcesses: 0,
    isFinished: false,
  };
  const bot = heuristicBot();
  let connection: OnlineState['connection'];
  let isMoving = false;

  function screen(message: unknown): void {
    const text = JSON.stringify(message ?? null);
    if (/[0-9a-f]{32}|"(day|night)"/.test(text)) testimony.leaks.push(text);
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
      if (result.ok)
        testimony.acknowledged.push({ at: view.moveCount, move, ms: performance.now() - sentAt });
      else testimony.refusals.push(result.error.code);
      if (!result.ok && result.error.code === 'storage-failed') await sleep(300);
    }
    isMoving = false;
  }

  function observe(): void {
    if (!connection) return;
    const { view, events, ...rest } = connection.getSnapshot();
    screen(rest);
    testimony.views.push({ at: view.moveCount, digest: digestOf(view) });
    testimony.events = events;
    testimony.isFinished = view.phase === 'victory';
    if (!isMoving) void takeTurns();
  }

  const table = joinTable({
    url,
    gameId,
    guest,
    onChart: screen,
    onChange({ lobby, ...state }) {
      screen(lobby);
      testimony.seat = lobby?.seat ?? null;
      testimony.knownProcesses = lobby?.addresses.length ?? 0;
      if (lobby?.mayStart && lobby.seats.every(({ holder }) => holder === 'present')) table.start();
      if (state.connection === connection) return;
      if (connection) testimony.reconnections += 1;
      connection = state.connection;
      connection?.subscribe(observe);
      observe();
    },
  });
  return { testimony, leave: table.leave };
}
