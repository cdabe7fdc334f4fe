import { type Client, Room, ServerError } from '@colyseus/core';
import { BOT_LEVELS } from '@gringo/bots';
import type { Seat } from '@gringo/core';
import { createTable, type Table } from '@gringo/headless';
import { LIMITS, PULSE_MS } from './limits.js';
import { type ChartStep, CLOSE, chartStepOf, type Guest, type Lobby, type LobbySeat } from './messages.js';
import { seatOf, withBots, withGuest } from './seating.js';
import type { Settings } from './settings.js';
import { StandIns } from './stand-ins.js';
import type { Store } from './store.js';
import { claimGame, type Opening, type StoredGame } from './stored-game.js';
import { Visitor } from './visitor.js';

/** What all the rooms of a process share. */
export interface Venue {
  readonly store: Store;
  readonly settings: Settings;
  addresses: readonly string[];
}

/** One open game: a shell around `createTable` that knows who is connected, and holds no rules. */
export class TableRoom extends Room {
  static venue: Venue;
  override patchRate = 0;
  readonly #visitors = new Map<Client, Visitor>();
  #game!: StoredGame;
  #table: Table | undefined;
  #standIns: StandIns | undefined;
  #chartStep: ChartStep | undefined;
  #isClosing = false;
  #pulse: NodeJS.Timeout | undefined;

  override async onCreate(opening: Opening): Promise<void> {
    this.#game = await claimGame(TableRoom.venue.store, opening, this.roomId, () => this.#close());
    this.#startIfDue();
    this.#pulse = setInterval(() => this.#game.checkClaim().then(() => this.#tellLobby()), PULSE_MS);
    this.onMessage('wire', (client, message: string) => this.#visitors.get(client)?.hear(message));
    this.onMessage('start', (client) => this.#start(client));
    this.onMessage('*', () => {});
  }

  override async onJoin(client: Client, guest: Guest): Promise<void> {
    await this.#game.changeSeating((seating) => withGuest(seating, guest));
    if (this.#isClosing) throw new ServerError(CLOSE.reopen, 'This room has closed.');
    const seat = seatOf(this.#game.seating(), guest.token);
    const others = this.#visitorsAt(seat);
    if (seat === null && others.length >= LIMITS.spectators) {
      throw new ServerError(CLOSE.tableFull, `A table has room for ${LIMITS.spectators} spectators.`);
    }
    if (seat !== null) {
      for (const oldest of others.slice(0, 1 - LIMITS.connectionsPerSeat))
        oldest.dismiss(CLOSE.tooManyTabs, 'This seat is open in too many tabs.');
    }
    this.#visitors.set(client, new Visitor(client, seat));
    if (this.#chartStep) client.send('chart', this.#chartStep);
    this.#refresh();
  }

  override onLeave(client: Client): void {
    this.#visitors.get(client)?.leave();
    this.#visitors.delete(client);
    this.#refresh();
  }

  override onBeforeShutdown(): void {
    this.#close();
  }

  override onDispose(): void {
    this.#isClosing = true;
    clearInterval(this.#pulse);
    this.#standIns?.stop();
    this.#table?.close();
  }

  /** Its clients then find the game again, wherever it is now. */
  #close(): void {
    this.#isClosing = true;
    void this.disconnect(CLOSE.reopen);
  }

  #start(client: Client): void {
    if (!this.#mayStart(this.#visitors.get(client)?.seat ?? null)) return;
    this.#game.changeSeating(withBots).then(
      () => this.#refresh(),
      () =>
        client.send('refusal', {
          code: 'storage-failed',
          message: 'The game could not be stored. Try again.',
        }),
    );
  }

  #startIfDue(): void {
    const { bots } = this.#game.seating().meta;
    if (!bots || this.#table || this.#isClosing) return;
    const { TURN_TIMEOUT_MS, BOT_DELAY_MS, AWAY_MS } = TableRoom.venue.settings;
    this.#table = createTable({
      restore: this.#game.seating(),
      bots: bots.map((level) => level && BOT_LEVELS[level]()),
      botDelay: ({ view, events }) =>
        BOT_DELAY_MS * (view.phase === 'penalty' || events.at(-1)?.type === 'roundStarted' ? 3 : 1),
      turnTimeout: TURN_TIMEOUT_MS,
      persist: this.#game.write,
      onError: (error) => console.error(`Room ${this.roomId}: ${String(error)}`),
      inspect: (message) => {
        const step = chartStepOf(message);
        if (!step) return;
        this.#chartStep = step;
        this.broadcast('chart', step);
      },
    });
    this.#standIns = new StandIns(this.#table, AWAY_MS);
  }

  /** Follows a change in the seating, or in who is here. */
  #refresh(): void {
    this.#startIfDue();
    if (this.#table) for (const visitor of this.#visitors.values()) visitor.serve(this.#table);
    for (const [seat, key] of this.#game.seating().meta.keys.entries()) {
      if (key) this.#standIns?.note(seat, this.#visitorsAt(seat).length > 0);
    }
    this.#tellLobby();
  }

  #tellLobby(): void {
    const { options, meta } = this.#game.seating();
    const holderOf = (seat: Seat): LobbySeat['holder'] => {
      if (!meta.keys[seat]) return meta.bots ? 'bot' : 'free';
      return this.#visitorsAt(seat).length > 0 ? 'present' : 'away';
    };
    const seats = options.players.map(({ continent, name = null }, seat) => ({
      continent,
      name,
      holder: holderOf(seat),
    }));
    const shared = {
      started: meta.bots !== null,
      seats,
      now: Date.now(),
      addresses: TableRoom.venue.addresses,
    };
    for (const { client, seat } of this.#visitors.values()) {
      client.send('lobby', { ...shared, seat, mayStart: this.#mayStart(seat) } satisfies Lobby);
    }
  }

  /** The creator starts the game. If they are away, any seated player may. */
  #mayStart(seat: Seat | null): boolean {
    return !this.#table && seat !== null && (seat === 0 || this.#visitorsAt(0).length === 0);
  }

  #visitorsAt(seat: Seat | null): Visitor[] {
    return [...this.#visitors.values()].filter((visitor) => visitor.seat === seat);
  }
}
