import { applyMove, createGame, eventsFor, resign, viewFor } from '@gringo/core';

/** A game that a test moves along, and that can give any seat its turn. */
export function startGame(options) {
  let state = createGame({ players: 2, seed: 'test', ...options });
  const events = [];
  const take = (result) => {
    if (!result.ok) throw result.error;
    state = result.state;
    events.push(...result.events);
  };
  const toAct = () => viewFor(state, 'spectator').toAct[0];
  const turn = (seat = toAct()) => ({ view: viewFor(state, seat), events: eventsFor(events, seat) });
  const game = {
    turn,
    move: (move) => take(applyMove(state, move)),
    resign: (seat) => take(resign(state, seat)),
    winner: () => viewFor(state, 'spectator').winner,
    /** Plays words such as `day night 1 pass`. An expedition and a penalty take their first legal moves. */
    play(words) {
      for (const word of words.split(' ')) {
        game.move(
          turn().view.legalMoves.find((move) => String(move.face ?? move.amount ?? move.type) === word),
        );
        while (game.winner() === null && ['expedition', 'penalty'].includes(turn().view.phase)) {
          game.move(turn().view.legalMoves[0]);
        }
      }
      return game;
    },
  };
  return game;
}
