import { type Client, Room, ServerError } from '@colyseus/core';
import type { Seat } from '@gringo/core';
import { HEARTBEAT_MS } from '../protocol/limits.js';
import { CLOSE, type Command, type Refusal } from '../protocol/messages.js';
import { nameSchema } from '../seating/names.js';
import type { OnlineRecord } from '../seating/online-record.js';
import { rematchOf, withBots, withFreeSeat, withGuest } from '../seating/seating.js';
import { Attendance } from './attendance.js';
import type { Arrival, ClientSocket } from './client-socket.js';
import type { ServerContext } from './context.js';
import { sendLobby } from './lobby.js';
import { RunningGame } from './running-game.js';
import { type Opening, StoredGame } from './stored-game.js';

export const ROOM_NAME = 'table';

export interface RoomOptions {
  readonly context: ServerContext;
  readonly opening: Opening;
  readonly onClosed: () => void;
}

const NOT_STORED: Refusal = { code: 'storage-failed', message: 'The game could not be stored. Try again.' };

/** One open game: a shell around `createTable` that knows who is connected, and holds no rules. */
export class TableRoom extends Room {
  override patchRate = 0;
  readonly #wantRematch = new Set<Seat>();
  #options!: RoomOptions;
  #attendance!: Attendance;
  #stored!: StoredGame;
  #game: RunningGame | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  #isClosing = false;

  readonly #commands: Readonly<Record<Command, (socket: ClientSocket, body: string) => unknown>> = {
    wire: (socket, message) => socket.receive(message),
    start: (socket) =>
      this.#changeSeating((record) =>
        this.#attendance.mayStart(record, socket) ? withBots(record) : record,
      ),
    sit: ({ arrival }, body) => {
      const { data: name = '' } = nameSchema.safeParse(body);
      return this.#changeSeating((record) => withGuest(record, arrival.key, name));
    },
    'free-seat': (socket, seat) =>
      this.#changeSeating((record) => {
        const key = /^\d$/.test(seat) ? record.meta.keys[Number(seat)] : null;
        const isAllowed = key === socket.arrival.key || this.#attendance.mayStart(record, socket);
        return key && isAllowed ? withFreeSeat(record, key) : record;
      }),
    back: ({ seat }) => seat !== null && this.#game?.standIns.noteAction(seat),
    rematch: ({ seat }) => {
      if (seat === null || this.#game?.winner === undefined) return undefined;
      this.#wantRematch.add(seat);
      this.#sendLobby();
      return this.#rematchIfAgreed();
    },
    'rematch-now': ({ seat }) => seat !== null && this.#wantRematch.has(seat) && this.#rematch(),
    inspect: (socket) => this.#game && socket.inspect(this.#game),
  };

  override async onCreate(options: RoomOptions): Promise<void> {
    const { store, settings } = options.context;
    this.#options = options;
    this.#attendance = new Attendance(settings.AWAY_MS, () => this.#refresh());
    this.#stored = await StoredGame.claim(store, options.opening, this.roomId, () => this.#close());
    this.#heartbeat = setInterval(() => {
      this.#sendLobby();
      void this.#stored.heartbeat();
    }, HEARTBEAT_MS);
    this.onMessage('*', () => {});
    for (const [command, handle] of Object.entries(this.#commands)) {
      this.onMessage(command, async (client, body?: string) => {
        const socket = this.#attendance.socketOf(client);
        try {
          if (socket) await handle(socket, body ?? '');
        } catch (error) {
          this.#log(error);
          client.send('refusal', NOT_STORED);
        }
      });
    }
  }

  override async onJoin(client: Client, arrival: Arrival): Promise<void> {
    const { key, name } = arrival;
    if (name !== undefined) await this.#stored.changeSeating((record) => withGuest(record, key, name));
    if (this.#isClosing) throw new ServerError(CLOSE.reopen, 'This room has closed.');
    this.#attendance.add(client, arrival, this.#stored.seating);
    if (this.#game?.chartStep) client.send('chart', this.#game.chartStep);
    this.#refresh();
    const seat = this.#attendance.socketOf(client)?.seat ?? null;
    if (seat !== null) this.#game?.standIns.noteAction(seat);
  }

  override onLeave(client: Client): void {
    this.#attendance.remove(client);
    this.#refresh();
  }

  override onBeforeShutdown(): void {
    this.#close();
  }

  override onDispose(): void {
    this.#isClosing = true;
    clearInterval(this.#heartbeat);
    this.#attendance.absences.stop();
    this.#game?.close();
    this.#options.onClosed();
  }

  /** Its clients then find the game again, wherever and whatever it is now. */
  #close(): void {
    this.#isClosing = true;
    void this.disconnect(CLOSE.reopen);
  }

  async #changeSeating(change: (record: OnlineRecord) => OnlineRecord): Promise<void> {
    const before = this.#stored.seating;
    await this.#stored.changeSeating(change);
    if (this.#stored.seating !== before) this.#refresh();
  }

  /** Follows a change in the seating, or in who is here. */
  #refresh(): void {
    if (this.#isClosing) return;
    const record = this.#stored.seating;
    this.#attendance.update(record);
    if (record.meta.bots) this.#game ??= this.#startGame(record);
    const game = this.#game;
    if (game) {
      for (const socket of this.#attendance.sockets) socket.serve(game);
      for (const seat of record.meta.keys.keys())
        game.standIns.noteAbsence(seat, this.#attendance.absences.isGone(seat));
    }
    this.#sendLobby();
    this.#rematchIfAgreed().catch((error: unknown) => this.#log(error));
  }

  #startGame(record: OnlineRecord): RunningGame {
    return new RunningGame(record, this.#options.context, {
      persist: (played) => this.#stored.writeMove(played),
      onChart: (step) => this.broadcast('chart', step),
      onStandIn: () => this.#sendLobby(),
      onError: (error) => this.#log(error),
    });
  }

  /** Nobody waits for a person who has gone, or whose client is too old to ask. */
  async #rematchIfAgreed(): Promise<void> {
    const isAwaited = (seat: Seat): boolean =>
      !this.#wantRematch.has(seat) &&
      !this.#attendance.absences.isGone(seat) &&
      !this.#attendance.at(seat).some(({ arrival }) => arrival.isFirstRelease);
    const { keys } = this.#stored.seating.meta;
    if (this.#wantRematch.size > 0 && !keys.some((key, seat) => key && isAwaited(seat)))
      await this.#rematch();
  }

  /** The new game takes the old one's place in the store, so the link and the seats' tokens still hold. */
  async #rematch(): Promise<void> {
    const [finished, winner] = [this.#stored.seating, this.#game?.winner];
    if (winner === undefined || this.#isClosing) return;
    await this.#stored.changeSeating((record) => (record === finished ? rematchOf(record, winner) : record));
    this.#wantRematch.clear();
    this.#sendLobby();
    this.#close();
  }

  #sendLobby(): void {
    const [record, attendance] = [this.#stored.seating, this.#attendance];
    sendLobby(
      { record, attendance, game: this.#game, wantRematch: this.#wantRematch },
      this.#options.context,
    );
  }

  #log(error: unknown): void {
    console.error(`Game ${this.#options.opening.gameId}: ${String(error)}`);
  }
}
