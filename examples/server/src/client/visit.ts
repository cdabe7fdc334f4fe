import { type Channel, connectRemote, type RemoteConnection } from '@gringo/headless';
import type { Room } from 'colyseus.js';
import { SILENCE_LIMIT } from '../limits.js';
import { type ChartStep, CLOSE, type Lobby, type Refusal } from '../messages.js';
import { Refused } from '../refused.js';

export interface VisitListeners {
  readonly onLobby: (lobby: Lobby) => void;
  readonly onConnection: (connection: RemoteConnection) => void;
  readonly onRefusal: (refusal: Refusal) => void;
  readonly onChart: (step: ChartStep) => void;
}

/** The life of one socket. It ends when the socket closes or goes silent, or the table at its far end closes. */
export interface Visit {
  readonly ended: Promise<void>;
  readonly start: () => void;
  readonly end: () => void;
}

export function visit(entering: Promise<Room>, listeners: VisitListeners): Visit {
  const life = new AbortController();
  const end = (): void => life.abort();
  const atEnd = (cleanUp: () => void): void => life.signal.addEventListener('abort', cleanUp);
  let watchdog = setTimeout(end, SILENCE_LIMIT);
  let start = (): void => {};
  let isWired = false;
  atEnd(() => clearTimeout(watchdog));

  function attend(room: Room): void {
    const send = (type: string, message?: string): void => {
      if (room.connection.isOpen) room.send(type, message);
    };
    const channel: Channel = {
      send: (message) => send('wire', message),
      listen(onMessage, onClose) {
        atEnd(onClose);
        return room.onMessage('wire', onMessage);
      },
    };
    start = () => send('start');
    atEnd(() => room.connection.close());
    room.onLeave((code) => {
      if (code === CLOSE.tooManyTabs)
        listeners.onRefusal({ code: 'table-full', message: 'This seat is open in too many tabs.' });
      end();
    });
    room.onMessage('*', () => {});
    room.onMessage('chart', listeners.onChart);
    room.onMessage('refusal', listeners.onRefusal);
    room.onMessage('lobby', (lobby: Lobby) => {
      if (life.signal.aborted) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_LIMIT);
      listeners.onLobby(lobby);
      if (lobby.started && !isWired) connectRemote(channel).then(follow, end);
      isWired = lobby.started;
    });
  }

  function follow(connection: RemoteConnection): void {
    connection.subscribe(({ status }) => status !== 'open' && end());
    if (connection.getSnapshot().status === 'open') listeners.onConnection(connection);
    else end();
  }

  function fail(error: { readonly code?: unknown; readonly message: string }): void {
    if (error instanceof Refused) listeners.onRefusal({ code: error.code, message: error.message });
    if (error.code === CLOSE.tableFull) listeners.onRefusal({ code: 'table-full', message: error.message });
    end();
  }

  entering.then((room) => (life.signal.aborted ? room.connection.close() : attend(room)), fail);
  return { ended: new Promise((resolve) => atEnd(() => resolve())), start: () => start(), end };
}
