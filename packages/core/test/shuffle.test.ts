import { applyMove } from '@gringo/core';
import { expect, test } from 'vitest';
import { advance, discard, failOnOwnNight, pickOf, play, seats } from './play.js';

const GAMES = 4000;
const lost = (state, index) => applyMove(state, discard(1, index)).events[0].face;
const share = (items, holds) => items.filter(holds).length / items.length;

/** Within four standard errors. The seeds are fixed, so this never flickers. */
function expectShare(items, holds, expected) {
  const tolerance = 4 * Math.sqrt((expected * (1 - expected)) / items.length);
  expect(Math.abs(share(items, holds) - expected)).toBeLessThan(tolerance);
}

test.each([
  ['numbers', (game) => game],
  ['strings that differ in their last characters', (game) => `table-number-${game}`],
])('the Night goes a quarter of the time at every index, with %s as seeds', (_, seedOf) => {
  const penalties = seats(GAMES).map((game) => failOnOwnNight(play({ players: 2, seed: seedOf(game) })));
  for (const index of seats(4)) expectShare(penalties, (state) => lost(state, index) === 'night', 1 / 4);
  for (const state of penalties)
    expect(seats(4).filter((index) => lost(state, index) === 'night')).toHaveLength(1);
});

test('one loss says nothing about the next', () => {
  const games = seats(GAMES * 2).map((seed) => {
    const first = failOnOwnNight(play({ players: 2, seed }));
    const second = failOnOwnNight(advance(first, [pickOf(first, 'day')]).state);
    return { first: pickOf(first, 'night').index, second: pickOf(second, 'night').index };
  });
  for (const first of seats(4)) {
    const given = games.filter((game) => game.first === first);
    for (const second of seats(3)) expectShare(given, (game) => game.second === second, 1 / 3);
  }
});

test('the shuffle is fair under house rules', () => {
  const rules = { days: 4, nights: 3 };
  const penalties = seats(GAMES).map((seed) => failOnOwnNight(play({ players: 2, seed, rules })));
  for (const index of seats(7)) expectShare(penalties, (state) => lost(state, index) === 'night', 3 / 7);
});
