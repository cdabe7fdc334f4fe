import type { RemoteConnection } from '@gringo/headless';
import type { ChartStep, Guest, Lobby, Refusal } from '../messages.js';
import { enterRoom } from './requests.js';
import { type Visit, visit } from './visit.js';

const LONGEST_PAUSE = 3000;
const FINAL: readonly Refusal['code'][] = ['bad-request', 'table-not-found', 'table-full'];

/** What a player's screen knows. While reconnecting, the last lobby and connection stay, to be shown. */
export interface OnlineState {
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'ended';
  readonly lobby?: Lobby;
  /** Add this to the device's clock to get the server's. */
  readonly clockOffset: number;
  readonly connection?: RemoteConnection;
  /** The latest thing that the server refused. */
  readonly refusal?: Refusal;
}

export interface OnlineTable {
  readonly start: () => void;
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
  let current: Visit | undefined;
  const hasEnded = (): boolean => state.status === 'ended';
  const online = { status: 'online', refusal: undefined } as const;

  function update(change: Partial<OnlineState>): void {
    if (hasEnded()) return;
    state = { ...state, ...change };
    onChange(state);
  }

  async function stay(): Promise<void> {
    for (let failures = 0; !hasEnded(); failures++) {
      const others = (state.lobby?.addresses ?? []).map((address) => `${new URL(url).protocol}//${address}`);
      const addresses = [...new Set([url, ...others])];
      const began = Date.now();
      current = visit(enterRoom(addresses[failures % addresses.length] ?? url, gameId, guest), {
        onLobby: (lobby) =>
          update({ lobby, clockOffset: lobby.now - Date.now(), ...(!lobby.started && online) }),
        onConnection: (connection) => update({ connection, ...online }),
        onRefusal: (refusal) => update({ refusal, ...(FINAL.includes(refusal.code) && { status: 'ended' }) }),
        onChart: (step) => onChart?.(step),
      });
      await current.ended;
      if (state.status === 'online' && Date.now() - began > LONGEST_PAUSE) failures = -1;
      update({ status: 'reconnecting' });
      // The pause is random, so that the clients of a dead process do not all come back at once.
      const pause = Math.min(LONGEST_PAUSE, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
      if (!hasEnded()) await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  void stay();
  return {
    start: () => current?.start(),
    leave() {
      state = { ...state, status: 'ended' };
      current?.end();
    },
  };
}
