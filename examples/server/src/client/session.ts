import { type Channel, connectRemote, type RemoteConnection } from '@gringo/headless';
import type { Room } from 'colyseus.js';
import { SILENCE_LIMIT } from '../protocol/limits.js';
import { type ChartStep, CLOSE, type Command, type Lobby, type Refusal } from '../protocol/messages.js';
import { Refused } from '../protocol/refused.js';

export interface SessionListeners {
  readonly onLobby: (lobby: Lobby) => void;
  readonly onConnection: (connection: RemoteConnection) => void;
  readonly onRefusal: (refusal: Refusal) => void;
  readonly onChart: (step: ChartStep) => void;
  readonly onInspection: (text: string) => void;
}

/** The life of one socket. It ends when the socket closes or goes silent, or the table at its far end closes. */
export interface Session {
  readonly ended: Promise<void>;
  /** Does nothing while the socket is not open. */
  readonly send: (command: Command, body?: string) => void;
  readonly end: () => void;
}

const NO_ROOM: Readonly<Record<number, string>> = {
  [CLOSE.tooManyTabs]: 'This seat is open in too many tabs.',
  [CLOSE.tableFull]: 'This table has no room for another spectator.',
};

export function openSession(entering: Promise<Room>, listeners: SessionListeners): Session {
  const life = new AbortController();
  const end = (): void => life.abort();
  const atEnd = (cleanUp: () => void): void => life.signal.addEventListener('abort', cleanUp);
  let silenceTimer = setTimeout(end, SILENCE_LIMIT);
  let openRoom: Room | undefined;
  let hasGameBegun = false;
  atEnd(() => clearTimeout(silenceTimer));

  function send(command: Command, body?: string): void {
    if (openRoom?.connection.isOpen) openRoom.send(command, body);
  }

  function listenTo(room: Room): void {
    const channel: Channel = {
      send: (message) => send('wire', message),
      listen(onMessage, onClose) {
        atEnd(onClose);
        return room.onMessage('wire', onMessage);
      },
    };
    openRoom = room;
    atEnd(() => room.connection.close());
    room.onLeave((code) => {
      const message = NO_ROOM[code];
      if (message) listeners.onRefusal({ code: 'table-full', message });
      end();
    });
    room.onMessage('*', () => {});
    room.onMessage('chart', listeners.onChart);
    room.onMessage('inspection', listeners.onInspection);
    room.onMessage('refusal', listeners.onRefusal);
    room.onMessage('lobby', (lobby: Lobby) => {
      if (life.signal.aborted) return;
      clearTimeout(silenceTimer);
      silenceTimer = setTimeout(end, SILENCE_LIMIT);
      listeners.onLobby(lobby);
      if (lobby.started && !hasGameBegun) connectRemote(channel).then(follow, end);
      hasGameBegun = lobby.started;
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

  entering.then((room) => (life.signal.aborted ? room.connection.close() : listenTo(room)), fail);
  return { ended: new Promise((resolve) => atEnd(() => resolve())), send, end };
}
