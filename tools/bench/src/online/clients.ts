// Each library's own client, behind one shape, so that both servers get the same games at the same pace.
import type { GameRecord, Move, Seat } from '@gringo/core';
import { connect } from '@gringo/online/client';
import type { Game, State } from 'boardgame.io';
import { SocketIO } from 'boardgame.io/multiplayer';
import { argumentOf, SEATS } from '../engines.js';

export interface Client {
  readonly send: (move: Move) => unknown;
  readonly close: () => void;
}

/** Called with what the server has told a seat: first the deal, and then each move. */
export type OnHeard = (seat: Seat, moveCount: number, winner: unknown) => void;

/** Starts a record's game, and seats four clients at these servers in turn. */
export type OpenGame = (
  origins: readonly string[],
  record: GameRecord,
  onHeard: OnHeard,
) => Promise<Client[]>;

export const openOwn: OpenGame = async (origins, { options }, onHeard) => {
  const body = JSON.stringify({ ...options, players: SEATS.map((seat) => ({ id: `u${seat}` })) });
  const game = await (await fetch(`${origins[0]}/games`, { method: 'POST', body })).text();
  return Promise.all(
    SEATS.map(async (seat) => {
      const url = `${origins[seat % origins.length]}/games/${game}`;
      const connection = await connect(url, { headers: { 'x-player': `u${seat}` } });
      connection.subscribe(({ view }) => onHeard(seat, view.moveCount, view.winner));
      onHeard(seat, 0, null);
      return connection;
    }),
  );
};

/** Only the client's transport is used, over WebSockets, since its reducer would guess at hidden cards. */
export const openPeer =
  (game: Game): OpenGame =>
  async ([server], { options }, onHeard) => {
    const gameName = game.name as string;
    const created = await fetch(`${server}/games/${gameName}/create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ numPlayers: SEATS.length, setupData: options.seed }),
    });
    const { matchID } = await created.json();
    return SEATS.map((seat) => {
      const playerID = `${seat}`;
      let state: State;
      const transport = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } })({
        game: game as never,
        gameKey: game,
        gameName,
        matchID,
        playerID,
        transportDataCallback(data) {
          if (data.type !== 'sync' && data.type !== 'update') return;
          state = data.type === 'sync' ? data.args[1].state : data.args[1];
          onHeard(seat, state._stateID, state.ctx.gameover?.winner);
        },
      });
      transport.connect();
      return {
        send: (move) =>
          transport.sendAction(state, {
            type: 'MAKE_MOVE',
            payload: { type: move.type, args: [argumentOf(move)], playerID, credentials: '' },
          }),
        close: () => transport.disconnect(),
      };
    });
  };
