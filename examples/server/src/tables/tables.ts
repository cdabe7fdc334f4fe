import { createGame, type Seat } from '@gringo/core';
import type { Host } from '@gringo/online/server';
import { type Command, LIMITS, type Lobby, type NewTable, Refusal, TABLE_ID } from '../protocol/messages.js';
import type { Settings } from '../settings.js';
import type { Storage } from '../store/storage.js';
import { changeStandIns, deal, latestView, noSuchTable } from './games.js';
import { lobbyOf, obey } from './lobby.js';
import { Presence, SILENCE_MS } from './presence.js';
import { emptyTable, seatOf, type Table, withGuest, withWinner } from './table.js';

const MAX_TRIES = 20;

export function goneAfter({ AWAY_MS }: Settings): number {
  return Math.max(AWAY_MS, SILENCE_MS);
}

/** The site's tables. There are no timers: whatever is due happens in the next request, in whichever process gets it. */
export class Tables {
  readonly #storage: Storage;
  readonly #host: Host;
  readonly #settings: Settings;

  constructor(storage: Storage, host: Host, settings: Settings) {
    this.#storage = storage;
    this.#host = host;
    this.#settings = settings;
  }

  async create(id: string, guest: string, { name, seats, level, ...chosen }: NewTable): Promise<Lobby> {
    const { penalty = 'gringo', turnTimeout = this.#settings.TURN_TIMEOUT_MS } = chosen;
    const { players } = createGame({ players: seats }).options;
    const free = players.map(({ continent }) => ({ continent, guest: null, wins: 0 }));
    await this.write(
      withGuest(emptyTable(id, free, { level, penalty, turnTimeout }, Date.now()), guest, name),
      1,
    );
    return this.visit(id, guest, { type: 'stay' });
  }

  /** Tells how a table stands, and neither takes a seat nor counts as being there. */
  async look(id: string, guest: string | undefined): Promise<Lobby> {
    const { stored, presence } = await this.#read(id);
    return lobbyOf(await this.#withResult(stored), presence, guest);
  }

  /** Notes that a guest is there, and makes what they ask and what is due happen, in one conditional write. */
  async visit(id: string, guest: string, command: Command): Promise<Lobby> {
    let last: Table | undefined;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const { stored, version, savedAt, presence } = await this.#read(id);
      // The stand-ins of a try that lost the race are in the game all the same.
      const placed = last?.gameNumber === stored.gameNumber ? last.absent : [];
      last = await this.#next(withAbsent(stored, placed), presence, guest, command);
      // Moves do not write the table, which must last as long as its game.
      const isStale = presence.now - savedAt > Math.min(60_000, this.#settings.GAME_TTL_MS / 10);
      if ((last !== stored || isStale) && !(await this.write(last, version + 1))) continue;
      await this.#storage.noteVisit(id, guest, Date.now());
      return lobbyOf(last, presence.with(guest), guest);
    }
    throw new Error(`The store has refused ${MAX_TRIES} writes of a table in a row.`);
  }

  write(table: Table, version: number): Promise<boolean> {
    const text = JSON.stringify({ ...table, savedAt: Date.now() });
    return this.#storage.tables.write(table.id, {
      text,
      version,
      dueAt: null,
      waitingFor: [],
      isOver: false,
    });
  }

  async #next(stored: Table, before: Presence, guest: string, command: Command): Promise<Table> {
    const presence = before.with(guest);
    let current = await this.#withResult(stored);
    const isFirstHere =
      !before.isAttended(current) && (command.type === 'sit' || presence.isAttended(current));
    if (isFirstHere) current = { ...current, attendedSince: presence.now };

    const obeyed = obey(current, presence, guest, command);
    const isNewSpectator = seatOf(obeyed.table, guest) === null && !before.isHere(guest);
    if (isNewSpectator && before.spectators(current).length >= LIMITS.spectators)
      throw new Refusal('table-full', `A table has room for ${LIMITS.spectators} spectators.`);
    const table = obeyed.mustDeal ? await deal(this.#host, obeyed.table, presence.now) : obeyed.table;
    return table.stage === 'playing' ? changeStandIns(this.#host, table, presence.gone(table)) : table;
  }

  /** The game is the truth about its end, so a crash between its last move and the score loses nothing. */
  async #withResult(table: Table): Promise<Table> {
    const game = table.games.at(-1);
    if (!game) return table;
    const isOver = await this.#storage.isOver(game.id);
    if (isOver === undefined) throw noSuchTable();
    if (!isOver || table.stage === 'over') return table;
    return withWinner(table, (await latestView(this.#host, table)).winner as Seat);
  }

  async #read(id: string): Promise<{ stored: Table; version: number; savedAt: number; presence: Presence }> {
    if (!TABLE_ID.test(id)) throw noSuchTable();
    // Visits are read first, because a guest's write comes before their visit: whoever sees the one then sees the other.
    const presence = new Presence(await this.#storage.visits(id), Date.now(), goneAfter(this.#settings));
    const row = await this.#storage.tables.read(id);
    if (!row) throw noSuchTable();
    const { savedAt, ...stored } = JSON.parse(row.text);
    return { stored, version: row.version, savedAt, presence };
  }
}

function withAbsent(table: Table, seats: readonly Seat[]): Table {
  const more = seats.filter((seat) => !table.absent.includes(seat));
  return more.length === 0 ? table : { ...table, absent: [...table.absent, ...more] };
}
