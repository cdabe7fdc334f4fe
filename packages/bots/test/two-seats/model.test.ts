import { applyMove, createGame, legalMoves, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { IN_HAND, NO_NIGHT } from '../../src/two-seats/holding.js';
import { decisionsIn } from '../../src/two-seats/layout.js';
import { nightMet } from '../../src/two-seats/round.js';
import { firstFacts, firstPosition, listSituations, situationAfter } from '../../src/two-seats/situation.js';
import { solvedChances } from '../../src/two-seats/solution.js';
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

function modelOfEnding(situation, position, holdings) {
  const night = nightMet(position, holdings);
  const next = situationAfter(situation, position, night);
  if (!next) return { night, winner: night === null ? position.turn : 1 - position.turn };
  return { night, starter: position.turn, facts: next.map(({ cards, needs }) => [cards, needs]) };
}

function coreEnding(start) {
  const { state, failure } = finishRound(start);
  const { winner, toAct, players } = viewFor(state, 'spectator');
  const night = failure?.owner ?? null;
  if (winner !== null) return { night, winner };
  const [starter] = toAct;
  const facts = [players[starter], players[1 - starter]].map((each) => [each.handCount, 2 - each.toucans]);
  return { night, starter, facts };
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
      const situation = hands.map(({ days, nights }, seat) => firstFacts(days + nights, 2 - toucans[seat]));
      const seen = new Map();
      const walk = (state, position, holdings) => {
        const visits = seen.get(position) ?? new Set();
        if (visits.has(holdings.join())) return;
        seen.set(position, visits.add(holdings.join()));
        if (position.isOver) {
          endings += 1;
          expect(modelOfEnding(situation, position, holdings)).toEqual(coreEnding(state));
          return;
        }
        const choices = position.choices.get(holdings[position.turn]);
        expect(choices.map(({ move }) => move)).toEqual(legalMoves(state));
        for (const { move, next, holding } of choices) {
          walk(applyMove(state, move).state, next, holdings.with(position.turn, holding));
        }
      };
      const holdings = hands.map(({ nights }) => (nights ? IN_HAND : NO_NIGHT));
      walk(createGame({ players: 2, seed: 1, startPosition }), firstPosition(situation), holdings);
    }
    expect(endings).toBeGreaterThan(3000);
  },
);

test('the table has a line for each situation, and no word that fits no decision', () => {
  const situations = listSituations();
  expect(STRATEGY).toHaveLength(situations.length);
  const misfits = situations.flatMap((situation, index) => {
    const room = decisionsIn(situation).map(({ position, holding }) => position.choices.get(holding).length);
    return STRATEGY[index].split(' ').filter((word, at) => word.length > (room[at] ?? 0));
  });
  expect(misfits).toEqual([]);
});

test('the solution has an answer to anything that a rival does', () => {
  const gaps = [];
  for (const situation of listSituations()) {
    for (const side of [0, 1]) {
      const seen = new Map();
      const walk = (position, holding) => {
        if (position.isOver || seen.get(position)?.has(holding)) return;
        seen.set(position, new Set(seen.get(position)).add(holding));
        if (position.turn !== side) {
          for (const { next } of [...position.choices.values()].flat()) walk(next, holding);
          return;
        }
        const chances = solvedChances(situation, position, holding) ?? [];
        if (chances.reduce((total, chance) => total + chance, 0) !== 1) gaps.push({ situation, holding });
        for (const [at, choice] of position.choices.get(holding).entries()) {
          if (chances[at] > 0) walk(choice.next, choice.holding);
        }
      };
      if (situation[side].night > 0) walk(firstPosition(situation), IN_HAND);
      if (situation[side].night < 1) walk(firstPosition(situation), NO_NIGHT);
    }
  }
  expect(gaps).toEqual([]);
});
