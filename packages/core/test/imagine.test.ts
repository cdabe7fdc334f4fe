import { applyMove, imagineState, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { forAllGames, place, play, seats } from './play.js';

const truthAbout = (state) =>
  seats(state.options.players.length).map((seat) => {
    const { players, hand } = viewFor(state, seat);
    return { stack: players[seat].stack.map((card) => card.face), nightsInHand: hand.night };
  });

test('a state imagined with the right guesses looks and plays as the real one', () => {
  forAllGames(25, ({ options, steps, end }) => {
    for (const { before, move, events } of steps) {
      const imagined = imagineState(viewFor(before, 1), truthAbout(before), options.seed);
      expect(viewFor(imagined, 1)).toEqual(viewFor(before, 1));
      expect(applyMove(imagined, move).events).toEqual(events);
    }
    expect(viewFor(imagineState(viewFor(end, 'spectator'), truthAbout(end), 1), 'spectator')).toEqual(
      viewFor(end, 'spectator'),
    );
  });
});

const view = viewFor(play({ players: 2 }, [place(0), place(1)]), 0);
const own = { stack: ['day'], nightsInHand: 1 };

test('another guess gives another game behind the same view', () => {
  const state = imagineState(view, [own, { stack: ['night'], nightsInHand: 0 }], 1);
  expect(viewFor(state, 0)).toEqual(view);
  expect(viewFor(state, 1).hand).toEqual({ day: 3, night: 0 });
});

test.each([
  [[own], 1],
  [[own, { stack: [], nightsInHand: 1 }], 1],
  [[own, { stack: ['night'], nightsInHand: 1 }], 1],
  [[own, { stack: ['day'], nightsInHand: 0 }], 1],
  [[{ stack: ['night'], nightsInHand: 0 }, own], 0],
])('%j does not fit', (guesses, seat) => {
  expect(() => imagineState(view, guesses, 1)).toThrow(`The guess for seat ${seat} does not fit the view.`);
});
