import { type Client, ServerError } from '@colyseus/core';
import type { Seat } from '@gringo/core';
import { LIMITS } from '../protocol/limits.js';
import { CLOSE } from '../protocol/messages.js';
import { hostOf, type OnlineRecord, seatOf } from '../seating/online-record.js';
import { Absences } from './absences.js';
import { type Arrival, ClientSocket } from './client-socket.js';

const NO_ROOM = `A table has room for ${LIMITS.spectators} spectators.`;

/** Who is connected to a room, and who should be. */
export class Attendance {
  readonly absences: Absences;
  readonly #sockets = new Map<Client, ClientSocket>();

  constructor(grace: number, onGone: () => void) {
    this.absences = new Absences(grace, onGone);
  }

  /** The oldest first. */
  get sockets(): ClientSocket[] {
    return [...this.#sockets.values()].filter((socket) => socket.isOpen);
  }

  socketOf(client: Client): ClientSocket | undefined {
    return this.#sockets.get(client);
  }

  /** `null` gives the spectators. */
  at(seat: Seat | null): ClientSocket[] {
    return this.sockets.filter((socket) => socket.seat === seat);
  }

  add(client: Client, arrival: Arrival, record: OnlineRecord): void {
    if (seatOf(record, arrival.key) === null && this.at(null).length >= LIMITS.spectators)
      throw new ServerError(CLOSE.tableFull, NO_ROOM);
    this.#sockets.set(client, new ClientSocket(client, arrival));
  }

  remove(client: Client): void {
    this.#sockets.get(client)?.stop();
    this.#sockets.delete(client);
  }

  /** Gives each socket its seat, closes those that are over a limit, and notes who is away. */
  update(record: OnlineRecord): void {
    for (const socket of this.sockets) socket.seat = seatOf(record, socket.arrival.key);
    for (const newest of this.at(null).slice(LIMITS.spectators)) newest.close(CLOSE.tableFull, NO_ROOM);
    for (const [seat, key] of record.meta.keys.entries()) {
      for (const oldest of this.at(seat).slice(0, -LIMITS.connectionsPerSeat))
        oldest.close(CLOSE.tooManyTabs, 'This seat is open in too many tabs.');
      this.absences.note(seat, key !== null && this.at(seat).length === 0);
    }
  }

  isHostGone(record: OnlineRecord): boolean {
    const host = hostOf(record);
    return host !== null && this.absences.isGone(host);
  }

  /** The host starts the game and frees seats. Once the host has gone, any seated person may. */
  mayStart(record: OnlineRecord, { arrival }: ClientSocket): boolean {
    const seat = seatOf(record, arrival.key);
    return !record.meta.bots && seat !== null && (seat === hostOf(record) || this.isHostGone(record));
  }
}
