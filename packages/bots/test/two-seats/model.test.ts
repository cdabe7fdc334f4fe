import { applyMove, createGame, legalMoves, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { baseChances } from '../../src/two-seats/base.js';
import { IN_HAND, NO_NIGHT } from '../../src/two-seats/holding.js';
import { decisionsIn } from '../../src/two-seats/layout.js';
import { nightMet } from '../../src/two-seats/round.js';
import { firstSpot, firstStanding, listSituations, situationAfter } from '../../src/two-seats/situation.js';
import { STRATEGY } from '../../src/two-seats/table.js';

const HANDS = [0, 1, 2, 3].flatMap((days) => [0, 1].map((nights) => ({ days, nights }))).slice(1);

function finishRound(start) {
  let state = start;
  const events = [];
  while (!events.some(({ type }) => type === 'roundStarted' || type === 'gameWon')) {
    const result = applyMove(state, legalMoves(state)[0]);
    state = result.state;
    events.push(...result.events);
  }
  return { state, failure: events.find(({ type }) => type === 'expeditionFailed') };
}

function modelOfEnding(situation, spot, holdings) {
  const night = nightMet(spot, holdings);
  const next = situationAfter(situation, spot, night);
  if (!next) return { night, winner: night === null ? spot.turn : 1 - spot.turn };
  return { night, starter: spot.turn, standings: next.map(({ cards, needs }) => [cards, needs]) };
}

function coreEnding(start) {
  const { state, failure } = finishRound(start);
  const { winner, toAct, players } = viewFor(state, 'spectator');
  const night = failure?.owner ?? null;
  if (winner !== null) return { night, winner };
  const [starter] = toAct;
  const standings = [players[starter], players[1 - starter]].map((each) => [
    each.handCount,
    2 - each.toucans,
  ]);
  return { night, starter, standings };
}

test.each([
  [0, 1],
  [1, 0],
])(
  'with Toucans %i and %i, every way through a round has the moves and the ending that the core gives',
  (...toucans) => {
    let endings = 0;
    for (const hands of HANDS.flatMap((first) => HANDS.map((second) => [first, second]))) {
      const startPosition = hands.map((hand, seat) => ({ ...hand, toucans: toucans[seat] }));
      const situation = hands.map(({ days, nights }, seat) =>
        firstStanding(days + nights, 2 - toucans[seat]),
      );
      const seen = new Map();
      const walk = (state, spot, holdings) => {
        const visits = seen.get(spot) ?? new Set();
        if (visits.has(holdings.join())) return;
        seen.set(spot, visits.add(holdings.join()));
        if (spot.isOver) {
          endings += 1;
          expect(modelOfEnding(situation, spot, holdings)).toEqual(coreEnding(state));
          return;
        }
        const choices = spot.choices.get(holdings[spot.turn]);
        expect(choices.map(({ move }) => move)).toEqual(legalMoves(state));
        for (const { move, next, holding } of choices) {
          walk(applyMove(state, move).state, next, holdings.with(spot.turn, holding));
        }
      };
      const holdings = hands.map(({ nights }) => (nights ? IN_HAND : NO_NIGHT));
      walk(createGame({ players: 2, seed: 1, startPosition }), firstSpot(situation), holdings);
    }
    expect(endings).toBeGreaterThan(3000);
  },
);

test('the table has a line for each situation, and no word that fits no decision', () => {
  const situations = listSituations();
  expect(STRATEGY).toHaveLength(situations.length);
  const misfits = situations.flatMap((situation, index) => {
    const room = decisionsIn(situation).map(({ spot, holding }) => spot.choices.get(holding).length);
    return STRATEGY[index].split(' ').filter((word, at) => word.length > (room[at] ?? 0));
  });
  expect(misfits).toEqual([]);
});

test('the base has an answer to anything that a rival does', () => {
  const gaps = [];
  for (const situation of listSituations()) {
    for (const side of [0, 1]) {
      const seen = new Map();
      const walk = (spot, holding) => {
        if (spot.isOver || seen.get(spot)?.has(holding)) return;
        seen.set(spot, new Set(seen.get(spot)).add(holding));
        if (spot.turn !== side) {
          for (const { next } of [...spot.choices.values()].flat()) walk(next, holding);
          return;
        }
        const chances = baseChances(situation, spot, holding) ?? [];
        if (chances.reduce((total, chance) => total + chance, 0) !== 1) gaps.push({ situation, holding });
        for (const [at, choice] of spot.choices.get(holding).entries()) {
          if (chances[at] > 0) walk(choice.next, choice.holding);
        }
      };
      if (situation[side].night > 0) walk(firstSpot(situation), IN_HAND);
      if (situation[side].night < 1) walk(firstSpot(situation), NO_NIGHT);
    }
  }
  expect(gaps).toEqual([]);
});
