import { ServerError } from '@colyseus/core';
import type { GameRecord } from '@gringo/core';
import { HEARTBEAT_MS } from '../protocol/limits.js';
import { CLOSE, type NewTable } from '../protocol/messages.js';
import { type OnlineRecord, readOnlineRecord } from '../seating/online-record.js';
import { newTableRecord } from '../seating/seating.js';
import type { Store } from '../store/store.js';

/** A new game, or a stored one to take over from an older claim. */
export type Opening = { readonly gameId: string } & (
  | { readonly create: NewTable }
  | { readonly previous: string }
);

/** A heartbeat this late means that the process was frozen, or that its machine slept. */
const LATE_HEARTBEAT = HEARTBEAT_MS + 2000;

/** A game in the store, as the room that has claimed it sees it. */
export class StoredGame {
  /** The record as it was opened, with any changes of seating since. It is not brought up to date by moves. */
  seating: OnlineRecord;
  readonly #store: Store;
  readonly #gameId: string;
  readonly #claim: string;
  readonly #reopen: () => void;
  #lastChange: Promise<unknown> = Promise.resolve();
  #storedMoves: number;
  #lastHeartbeat = Date.now();
  #hadOutageThisTurn = false;

  /** `reopen` is called when this room must close, so that its clients open the game afresh from the store. */
  static async claim(store: Store, opening: Opening, claim: string, reopen: () => void): Promise<StoredGame> {
    return new StoredGame(store, opening.gameId, claim, reopen, await open(store, opening, claim));
  }

  private constructor(store: Store, gameId: string, claim: string, reopen: () => void, record: OnlineRecord) {
    this.seating = record;
    this.#store = store;
    this.#gameId = gameId;
    this.#claim = claim;
    this.#reopen = reopen;
    this.#storedMoves = record.moves.length;
  }

  /** Changes come one at a time, and each is stored before it counts. */
  changeSeating(change: (seating: OnlineRecord) => OnlineRecord): Promise<void> {
    const changed = this.#lastChange.then(async () => {
      const next = change(this.seating);
      if (next !== this.seating) await this.#write(next);
      this.seating = next;
    });
    this.#lastChange = changed.catch(() => {});
    return changed;
  }

  /**
   * An outage must cost nobody their turn. So after one, neither the clock nor a stand-in may move for a person.
   * The room closes instead, and the game opens again with a whole turn on the clock.
   */
  async writeMove(record: GameRecord): Promise<void> {
    this.#noteLateHeartbeat();
    const madeForOthers = [...(record.timeouts ?? []), ...(record.standIns ?? [])];
    if (this.#hadOutageThisTurn && madeForOthers.includes(this.#storedMoves)) {
      this.#reopen();
      throw new Error('After an outage, the turn starts again.');
    }
    await this.#write(record);
  }

  /** A room that writes nothing would never learn that it has been replaced, or that its game has expired. */
  async heartbeat(): Promise<void> {
    this.#noteLateHeartbeat();
    this.#lastHeartbeat = Date.now();
    try {
      if ((await this.#store.claimOn(this.#gameId)) !== this.#claim) this.#reopen();
    } catch {
      this.#hadOutageThisTurn = true;
    }
  }

  #noteLateHeartbeat(): void {
    if (Date.now() - this.#lastHeartbeat > LATE_HEARTBEAT) this.#hadOutageThisTurn = true;
  }

  async #write(record: GameRecord): Promise<void> {
    const isStored = await this.#store
      .write(this.#gameId, this.#claim, JSON.stringify(record))
      .catch((error) => {
        this.#hadOutageThisTurn = true;
        throw error;
      });
    if (!isStored) {
      this.#reopen();
      throw new Error('Another room has taken this game over.');
    }
    if (record.moves.length !== this.#storedMoves) this.#hadOutageThisTurn = false;
    this.#storedMoves = record.moves.length;
  }
}

async function open(store: Store, opening: Opening, claim: string): Promise<OnlineRecord> {
  if ('create' in opening) {
    const record = newTableRecord(opening.create);
    await store.create(opening.gameId, claim, JSON.stringify(record));
    return record;
  }
  const text = await store.takeOver(opening.gameId, opening.previous, claim);
  if (text === null) throw new ServerError(CLOSE.reopen, 'Another room has opened this game first.');
  const read = readOnlineRecord(text);
  if ('damage' in read)
    throw new ServerError(CLOSE.damaged, `Game ${opening.gameId} is damaged. ${read.damage}`);
  return read.record;
}
