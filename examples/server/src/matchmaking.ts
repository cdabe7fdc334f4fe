import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CLOSE, type Guest, type NewTable } from './messages.js';
import { Refused } from './refused.js';
import type { Venue } from './room.js';
import type { Opening } from './stored-game.js';

export const ROOM_NAME = 'table';

/** A room claims its game a moment before Colyseus lists it. */
const LISTING_PAUSE = 150;
const ATTEMPTS = 3;

const find = matchMaker.getRoomById;

/**
 * Finds a game's one room. The store's claim says which it is, so this does not use Colyseus's `joinOrCreate`,
 * which can open a second room for a game, and reads the whole list of rooms for each guest.
 */
export class Matchmaking {
  readonly #venue: Venue;
  #opening = 0;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  async create(table: NewTable): Promise<{ gameId: string }> {
    const gameId = randomBytes(10).toString('hex');
    await this.#open({ gameId, create: table });
    return { gameId };
  }

  async join(gameId: string, guest: Guest): Promise<matchMaker.SeatReservation> {
    for (let attempt = 1; ; attempt++) {
      const claim = await this.#venue.store.claimOn(gameId);
      if (claim === null)
        throw new Refused('table-not-found', 'There is no such table. It may have expired.');
      const listed = (await find(claim)) ?? (await sleep(LISTING_PAUSE).then(() => find(claim)));
      const reservation = listed && (await matchMaker.reserveSeatFor(listed, guest).catch(() => undefined));
      if (reservation) return reservation;
      try {
        const room = await this.#open({ gameId, previous: claim });
        listed?.remove();
        return await matchMaker.reserveSeatFor(room, guest);
      } catch (error) {
        const { code } = error as { code?: unknown };
        if (code === CLOSE.damaged) throw new Refused('table-not-found', 'The stored game is damaged.');
        const lostTheRace = code === CLOSE.reopen;
        if (!lostTheRace || attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** A room opens in the process that was asked, so the load goes where the proxy sends it. */
  async #open(opening: Opening): Promise<IRoomCache> {
    const { MAX_TABLES } = this.#venue.settings;
    if (matchMaker.stats.local.roomCount + this.#opening >= MAX_TABLES) {
      throw new Refused(
        'server-full',
        `This server has its limit of ${MAX_TABLES} tables open. Try again later.`,
      );
    }
    this.#opening += 1;
    try {
      return await matchMaker.handleCreateRoom(ROOM_NAME, opening);
    } finally {
      this.#opening -= 1;
    }
  }
}
