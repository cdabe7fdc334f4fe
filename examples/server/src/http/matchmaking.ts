import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { CLOSE, type NewTable } from '../protocol/messages.js';
import type { Arrival } from '../room/client-socket.js';
import type { ServerContext } from '../room/context.js';
import { ROOM_NAME, type RoomOptions } from '../room/room.js';
import type { Opening } from '../room/stored-game.js';
import { Capacity } from './capacity.js';
import { damagedGame, noSuchTable } from './summary.js';

/** A room claims its game a moment before Colyseus lists it. */
const LISTING_PAUSE = 150;
const ATTEMPTS = 3;

/**
 * Finds a game's one room. The store's claim says which it is, so this does not use Colyseus's `joinOrCreate`,
 * which can open a second room for a game, and reads the whole list of rooms for each guest.
 */
export class Matchmaking {
  readonly #context: ServerContext;
  readonly #capacity: Capacity;

  constructor(context: ServerContext) {
    this.#context = context;
    this.#capacity = new Capacity(context.settings);
  }

  async create(table: NewTable, request: IncomingMessage): Promise<{ gameId: string }> {
    const gameId = randomBytes(10).toString('hex');
    await this.#open({ gameId, create: table }, request);
    return { gameId };
  }

  async join(
    gameId: string,
    arrival: Arrival,
    request: IncomingMessage,
  ): Promise<matchMaker.SeatReservation> {
    for (let attempt = 1; ; attempt++) {
      const claim = await this.#context.store.claimOn(gameId);
      if (claim === null) throw noSuchTable();
      const listed = (await findRoom(claim)) ?? (await sleep(LISTING_PAUSE).then(() => findRoom(claim)));
      const reservation = listed && (await matchMaker.reserveSeatFor(listed, arrival).catch(() => undefined));
      if (reservation) return reservation;
      try {
        const room = await this.#open({ gameId, previous: claim }, request);
        listed?.remove();
        return await matchMaker.reserveSeatFor(room, arrival);
      } catch (error) {
        const { code } = error as { code?: unknown };
        if (code === CLOSE.damaged) throw damagedGame();
        const lostTheRace = code === CLOSE.reopen;
        if (!lostTheRace || attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** A room opens in the process that was asked, so the load goes where the proxy sends it. */
  async #open(opening: Opening, request: IncomingMessage): Promise<IRoomCache> {
    const release = this.#capacity.reserve(request);
    const options: RoomOptions = { context: this.#context, opening, onClosed: release };
    return matchMaker.handleCreateRoom(ROOM_NAME, options).catch((error: unknown) => {
      release();
      throw error;
    });
  }
}

/** A room in this process is found even if Redis has refused to list it. */
async function findRoom(roomId: string): Promise<IRoomCache | undefined> {
  return matchMaker.getLocalRoomById(roomId)?.listing ?? matchMaker.getRoomById(roomId);
}
