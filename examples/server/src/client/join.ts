import type { Seat } from '@gringo/core';
import type { RemoteConnection } from '@gringo/headless';
import type { InspectionEvent } from 'xstate';
import { decodeInspection } from '../protocol/inspection.js';
import type { ChartStep, Guest, Lobby, Refusal } from '../protocol/messages.js';
import { enterRoom } from './requests.js';
import { openSession, type Session, type SessionListeners } from './session.js';

const LONGEST_PAUSE = 3000;
const FINAL: readonly Refusal['code'][] = ['bad-request', 'table-not-found', 'table-full'];

/** What a player's screen knows. While reconnecting, the last lobby and connection stay, to be shown. */
export interface OnlineState {
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'ended';
  readonly lobby?: Lobby;
  /** Add this to the device's clock to get the server's. */
  readonly clockOffset: number;
  /** The game, once it has started. A reconnection or a rematch brings another. */
  readonly connection?: RemoteConnection;
  /** The latest thing that the server refused. */
  readonly refusal?: Refusal;
}

/** What a client can ask of its table. The answer is the next lobby. */
export interface OnlineTable {
  readonly start: () => void;
  readonly sit: (name: string) => void;
  /** Before the start, gives up one's own seat or, for the host, frees another. */
  readonly freeSeat: (seat: Seat) => void;
  /** Takes the seat back from a bot that stood in after two time-outs. */
  readonly takeSeatBack: () => void;
  /** The rematch starts when everyone who is seated and present has asked for it. */
  readonly askForRematch: () => void;
  readonly startRematch: () => void;
  /** From now on, gives the listener xstate's inspector messages for this client's own view. */
  readonly inspect: (listener: (message: InspectionEvent) => void) => void;
  /** Disconnects. The seat is kept. */
  readonly leave: () => void;
}

export interface JoinOptions {
  /** Where the server is, as `http://host:port`. It tells the client of its other processes. */
  readonly url: string;
  readonly gameId: string;
  readonly guest: Guest;
  readonly onChange: (state: OnlineState) => void;
  readonly onChart?: (step: ChartStep) => void;
}

/** Stays at a table until `leave`: whenever the connection is lost, it finds the game again, on any process. */
export function joinTable({ url, gameId, guest, onChange, onChart }: JoinOptions): OnlineTable {
  let state: OnlineState = { status: 'connecting', clockOffset: 0 };
  let session: Session | undefined;
  let inspector: ((message: InspectionEvent) => void) | undefined;
  const hasEnded = (): boolean => state.status === 'ended';
  const online = { status: 'online', refusal: undefined } as const;

  function update(change: Partial<OnlineState>): void {
    if (hasEnded()) return;
    state = { ...state, ...change };
    onChange(state);
  }

  const listeners: SessionListeners = {
    onLobby(lobby) {
      const isSameGame = lobby.started && lobby.gameNumber === state.lobby?.gameNumber;
      const connection = isSameGame ? state.connection : undefined;
      update({ lobby, connection, clockOffset: lobby.now - Date.now(), ...(!lobby.started && online) });
    },
    onConnection(connection) {
      if (inspector) session?.send('inspect');
      update({ connection, ...online });
    },
    onRefusal: (refusal) => update({ refusal, ...(FINAL.includes(refusal.code) && { status: 'ended' }) }),
    onChart: (step) => onChart?.(step),
    onInspection: (text) => inspector?.(decodeInspection(text)),
  };

  async function stayConnected(): Promise<void> {
    for (let failures = 0; !hasEnded(); failures++) {
      const urls = urlsToTry(url, state.lobby);
      // Only the first join asks for a seat, so a reconnection cannot undo a seat's being freed.
      const asker = state.lobby ? { token: guest.token } : guest;
      const began = Date.now();
      session = openSession(enterRoom(urls[failures % urls.length] ?? url, gameId, asker), listeners);
      await session.ended;
      if (state.status === 'online' && Date.now() - began > LONGEST_PAUSE) failures = -1;
      update({ status: 'reconnecting' });
      // The pause is random, so that the clients of a dead process do not all come back at once.
      const pause = Math.min(LONGEST_PAUSE, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
      if (!hasEnded()) await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  void stayConnected();
  return {
    start: () => session?.send('start'),
    sit: (name) => session?.send('sit', name),
    freeSeat: (seat) => session?.send('free-seat', String(seat)),
    takeSeatBack: () => session?.send('back'),
    askForRematch: () => session?.send('rematch'),
    startRematch: () => session?.send('rematch-now'),
    inspect(listener) {
      inspector = listener;
      session?.send('inspect');
    },
    leave() {
      state = { ...state, status: 'ended' };
      session?.end();
    },
  };
}

/** The process that had the room comes last: if it is frozen, asking it again would only waste more time. */
function urlsToTry(url: string, lobby: Lobby | undefined): string[] {
  const processes = (lobby?.addresses ?? []).map((address) => `${new URL(url).protocol}//${address}`);
  return [...new Set([...processes.slice(0, -1), url, ...processes.slice(-1)])];
}
