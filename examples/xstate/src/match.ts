import { type GameOptions, type GameOutput, gringoMachine, rematchOf } from '@gringo/core';
import { assign, setup } from 'xstate';

export const NAMES = ['North', 'East', 'West'];

interface Match {
  /** The winner of each game so far. */
  readonly winners: readonly number[];
  readonly nextGame: GameOptions;
}

const newMatch: Match = { winners: [], nextGame: { players: NAMES.map((name) => ({ name })) } };

/** Best of three. It knows nothing of the rules: the game is its child. */
export const matchMachine = setup({
  types: {} as {
    context: Match;
    events: { type: 'nextGame' | 'newMatch' };
    children: { game: 'gringoMachine' };
  },
  actors: { gringoMachine },
  guards: {
    isDecided: ({ context: { winners } }) => winners.length === 3 || new Set(winners).size < winners.length,
  },
  actions: {
    score: assign(({ context }, { winner, record }: GameOutput) => ({
      winners: [...context.winners, winner],
      nextGame: rematchOf(record),
    })),
    reset: assign(newMatch),
  },
}).createMachine({
  id: 'match',
  context: newMatch,
  initial: 'playing',
  states: {
    playing: {
      invoke: {
        id: 'game',
        src: 'gringoMachine',
        input: ({ context }) => context.nextGame,
        // This lets the match's subscribers hear each move, and so store it.
        onSnapshot: {},
        onDone: { target: 'betweenGames', actions: { type: 'score', params: ({ event }) => event.output } },
        onError: 'over',
      },
    },
    betweenGames: { always: { guard: 'isDecided', target: 'over' }, on: { nextGame: 'playing' } },
    over: { on: { newMatch: { target: 'playing', actions: 'reset' } } },
  },
});
