import { applyMove, createGame, type GameRecord, gringoMachine, type Move, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import type { Game } from 'boardgame.io';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
import { createActor } from 'xstate';

/** Sets a game up, plays its moves, and gives the winner. */
export type Engine = (record: GameRecord) => unknown;

export const SEATS = [0, 1, 2, 3];

export const pure: Engine = ({ options, moves }) => {
  let state = createGame(options);
  for (const move of moves) {
    const result = applyMove(state, move);
    if (!result.ok) throw new Error(result.error.message);
    state = result.state;
  }
  return viewFor(state, 'spectator').winner;
};

export const actor: Engine = ({ options, moves }) => {
  const running = createActor(gringoMachine, { input: options }).start();
  for (const move of moves) running.send(move);
  return running.getSnapshot().output?.winner;
};

export const table: Engine = ({ options, moves }) => {
  const { seat, close } = createTable(options);
  let winner: unknown;
  for (const each of SEATS) {
    seat(each).subscribe(({ view }) => {
      winner = view.winner;
    });
  }
  for (const move of moves) void seat(move.seat).send(move);
  close();
  return winner;
};

/** Runs a game through boardgame.io's reducer. */
export function peer<State>(rules: Game<State>, { withViews = false } = {}): Engine {
  const game = ProcessGameConfig(rules as Game);
  const reducer = CreateGameReducer({ game });
  return ({ options, moves }) => {
    let state = InitializeGame({ game, numPlayers: SEATS.length, setupData: options.seed });
    let seen = state.G;
    for (const move of moves) {
      const payload = {
        type: move.type,
        args: [argumentOf(move)],
        playerID: String(move.seat),
        credentials: '',
      };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
      if (!withViews) continue;
      for (const seat of SEATS)
        seen = game.playerView?.({ G: state.G, ctx: state.ctx, playerID: String(seat) });
    }
    return withViews ? seen.winner : state.ctx.gameover?.winner;
  };
}

export function argumentOf(move: Move): unknown {
  if (move.type === 'place') return move.face;
  if (move.type === 'bid') return move.amount;
  if (move.type === 'reveal') return move.target;
  return move.type === 'discard' ? move.index : undefined;
}
