import type { GringoError } from '@gringo/core';
import type { Connection, RemoteConnection } from '@gringo/headless';
import { assertOption, logError, readSend, runSafely } from '@gringo/headless/internal';
import { follow } from './follow.js';
import { type ConnectOptions, createLine, errorOf } from './line.js';
import { Mirror } from './mirror.js';
import { createSender, TRYING_TIME } from './sender.js';

/** A connection to a host. After a lost line it comes back by itself, and tells each change that it missed. */
export interface HostConnection extends RemoteConnection {
  /** How many changes had come since this player's last move when it connected. */
  readonly missed: number;
}

/**
 * Connects to a game at a route that calls a host's `handle`.
 *
 * @returns Rejects with a {@link @gringo/core!GringoError | GringoError}: at once for a refusal that will not pass, such as
 * `forbidden` or `not-found`, and otherwise after 15 s of trying.
 * @example
 * ```ts
 * import { connect } from 'gringo/client';
 *
 * export async function join(game: string) {
 *   const connection = await connect(`/games/${game}`);
 *   connection.subscribe(({ view, status }) => console.log(status, view.toAct));
 *   return connection;
 * }
 * ```
 */
export function connect(url: string | URL, options: ConnectOptions = {}): Promise<HostConnection> {
  return new Promise((resolve, reject) => {
    assertOption(url && (typeof url === 'string' || url instanceof URL), "connect needs a game's address.");
    const { signal, onError, playBack } = options;
    const line = createLine(String(url), options);
    const mirror = new Mirror();
    const closing = new AbortController();
    const post = createSender(line, mirror, closing.signal);
    let failure: GringoError | undefined;

    function close(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', close);
      closing.abort();
      mirror.setStatus('closed');
      reject(failure ?? errorOf('disconnected'));
    }

    const send: Connection['send'] = async (input, sendOptions) => {
      const { viewer, players } = mirror.getSnapshot().view;
      const at = sendOptions?.at;
      const parsed = readSend(input, at, viewer, players.length);
      return parsed.ok ? post({ type: 'move', move: parsed.move, at }) : parsed;
    };

    const timer = signal ? undefined : setTimeout(close, TRYING_TIME);
    signal?.addEventListener('abort', close);
    if (signal?.aborted) close();
    void follow({
      line,
      mirror,
      firstQuery: playBack ? 'playBack' : '',
      closed: closing.signal,
      onWelcome({ canResign, missed }) {
        clearTimeout(timer);
        const { getSnapshot, listeners } = mirror;
        resolve({
          getSnapshot,
          subscribe: listeners.subscribe,
          send,
          close,
          missed,
          ...(canResign && { resign: () => post({ type: 'resign' }) }),
          ...(getSnapshot().view.viewer !== 'spectator' && { takeBack: () => post({ type: 'takeBack' }) }),
        });
      },
      onFailure(error, isFinal) {
        failure = error;
        if (isFinal) close();
        else mirror.setStatus('disconnected');
        runSafely(() => onError?.(error), logError);
      },
    });
  });
}
