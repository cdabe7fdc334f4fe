import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { heuristicBot } from '@gringo/bots';
import type { GameEvent, Move, View, Viewer } from '@gringo/core';
import { type ConnectOptions, connect } from '@gringo/online/client';
import type { Place } from './target.js';

/** Those who may all pick blind do so on the same beat, so that their writes race. */
const BEAT = 500;

/** All that one client did and was told, to be checked against the stored record. */
export interface PlayerLog {
  readonly viewer: Viewer;
  readonly sent: { readonly at: number; readonly move: Move; readonly answer: string; readonly ms: number }[];
  /** The first view, and then that of each change. */
  readonly views: { readonly at: number; readonly digest: string }[];
  events: readonly GameEvent[];
  reconnections: number;
  isFinished: boolean;
}

export interface Player {
  readonly log: PlayerLog;
  /** Plays to the end, thinking for about this long before each move. */
  readonly play: (thinkingMs: number) => void;
  readonly leave: () => void;
}

/** The others' ids are left out, as a host hides them. */
export function digestOf(view: View): string {
  const players = view.players.map((each) => ({ ...each, id: each.seat === view.viewer ? each.id : null }));
  return createHash('sha1')
    .update(JSON.stringify({ ...view, players }))
    .digest('base64');
}

/** Takes a seat through the same client that a page uses. */
export async function seatPlayer({ path, headers }: Place, fetch: ConnectOptions['fetch']): Promise<Player> {
  const connection = await connect(path, { headers, fetch });
  const bot = heuristicBot();
  let last = connection.getSnapshot();
  const log: PlayerLog = {
    viewer: last.view.viewer,
    sent: [],
    views: [{ at: last.view.moveCount, digest: digestOf(last.view) }],
    events: last.events,
    reconnections: 0,
    isFinished: false,
  };
  let wake = (): void => {};

  connection.subscribe((snapshot) => {
    const { view, events, status } = snapshot;
    if (view !== last.view) log.views.push({ at: view.moveCount, digest: digestOf(view) });
    if (status === 'open' && last.status === 'disconnected') log.reconnections += 1;
    log.events = events;
    log.isFinished = view.winner !== null;
    last = snapshot;
    wake();
  });

  async function play(thinkingMs: number): Promise<void> {
    while (!log.isFinished && last.status !== 'closed') {
      const { view, events, status } = last;
      if (status !== 'open' || view.legalMoves.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      await sleep(view.toAct.length > 1 ? 2 * BEAT - (Date.now() % BEAT) : thinkingMs * 2 * Math.random());
      const [move, at, sentAt] = [await bot({ view, events }), view.moveCount, performance.now()];
      const result = await connection.send(move, { at });
      log.sent.push({
        at,
        move,
        answer: result.ok ? 'ok' : result.error.code,
        ms: performance.now() - sentAt,
      });
      if (!result.ok) await sleep(BEAT);
    }
  }

  return { log, play: (thinkingMs) => void play(thinkingMs), leave: connection.close };
}
