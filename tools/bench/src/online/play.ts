import { setTimeout as sleep } from 'node:timers/promises';
import type { GameRecord, Seat } from '@gringo/core';
import { pure, SEATS } from '../engines.js';
import type { OpenGame } from './clients.js';

/** How long a move took to reach one seat. */
export interface Delivery {
  readonly from: Seat;
  readonly to: Seat;
  readonly ms: number;
}

/**
 * Plays a record through four clients. Each move waits until all four have heard the one before, and then for about
 * `thinkingMs`. It throws if the server ends the game with another winner.
 */
export async function playOnline(
  open: OpenGame,
  origins: readonly string[],
  record: GameRecord,
  thinkingMs = 0,
): Promise<Delivery[]> {
  const heard = SEATS.map(() => ({ moveCount: -1, winner: null as unknown, at: 0 }));
  let onNews = (): void => {};
  const clients = await open(origins, record, (seat, moveCount, winner) => {
    if (moveCount !== heard[seat]?.moveCount) heard[seat] = { moveCount, winner, at: performance.now() };
    onNews();
  });
  const allHear = (moveCount: number): Promise<void> =>
    new Promise((resolve) => {
      onNews = () => heard.every((each) => each.moveCount === moveCount) && resolve();
      onNews();
    });

  const deliveries: Delivery[] = [];
  await allHear(0);
  for (const [made, move] of record.moves.entries()) {
    if (thinkingMs > 0) await sleep(2 * thinkingMs * Math.random());
    const sentAt = performance.now();
    clients[move.seat]?.send(move);
    await allHear(made + 1);
    deliveries.push(...heard.map(({ at }, to) => ({ from: move.seat, to, ms: at - sentAt })));
  }
  for (const client of clients) client.close();
  if (heard.some(({ winner }) => winner !== pure(record))) {
    throw new Error(`The server disagrees on the winner of game ${record.options.seed}.`);
  }
  return deliveries;
}
