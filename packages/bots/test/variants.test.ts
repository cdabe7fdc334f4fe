import { analyse, arena } from '@gringo/bots';
import { eventsFor, viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, everyonePlaces, pass, place, reveal, seats } from '../../core/test/play.js';
import { mixedGame, resigns } from '../../core/test/variants.js';
import { makers, turnAfter } from './turns.js';

const skull = { penalty: 'skull' };
const GAMES = [
  { players: 2, rules: skull },
  { players: 2, startPosition: [{ days: 1 }, { nights: 0, toucans: 1 }] },
  { players: 3, rules: { ...skull, nights: 2 }, startPosition: [{ days: 0 }] },
  { players: 4, rules: skull, startPosition: [{ days: 1 }, { days: 1, nights: 0 }, { toucans: 1 }] },
  { players: 6, rules: { days: 1 } },
  { players: 7, rules: { ...skull, days: 2 }, startPosition: [{}, { days: 0 }] },
];

/** Every turn of random games with resignations, in which some moves are marked as a table marks them. */
const turns = GAMES.flatMap((options, luck) => {
  const log = [];
  return mixedGame({ ...options, seed: luck }, luck, 14).steps.flatMap(
    ({ before, action, events }, index) => {
      const { seat, type } = action;
      const turn = { view: viewFor(before, seat), events: eventsFor(log, seat) };
      const mark = ['timeRanOut', 'botStoodIn'][index % 7];
      log.push(...(mark && type !== 'resign' ? [{ type: mark, seat }] : []), ...events);
      return type === 'resign' ? [] : [turn];
    },
  );
});

test('the games reach the positions that the variants add', () => {
  const views = turns.map(({ view }) => view);
  const hasResignedStack = ({ players }) =>
    players.some(({ resigned, stack }) => resigned && stack.length > 0);
  expect(views.filter(hasResignedStack).length).toBeGreaterThan(5);
  expect(views.some((view) => view.phase === 'penalty' && view.expedition.seat === view.viewer)).toBe(true);
});

describe.each(Object.entries(makers))('%s', (_, make) => {
  test('finds a legal move in every variant', async () => {
    const bot = make({ seed: 1 });
    for (const turn of turns) expect(turn.view.legalMoves).toContainEqual(await bot(turn));
  });

  test('plays whole games with the penalty of Skull and a start position', async () => {
    const { rules, startPosition } = GAMES[3];
    const standings = await arena({
      bots: seats(4).map((seed) => make({ seed })),
      games: 2,
      seed: 1,
      rules,
      startPosition,
    });
    expect(standings.reduce((total, { wins }) => total + wins, 0)).toBe(2);
  });
});

describe.each(['heuristicBot', 'searchBot'])('%s', (name) => {
  test.each([
    [3, 0],
    [1, 1],
  ])(
    'with %i Days, after its own Night under the penalty of Skull, gives up index %i',
    async (days, index) => {
      const game = { players: 3, rules: skull, startPosition: [{ days }] };
      const turn = turnAfter(game, [place(0, 'night'), place(1), place(2), bid(0, 3), reveal(0, 0)]);
      expect(await makers[name]({ seed: 1 })(turn)).toEqual({ type: 'discard', seat: 0, index });
    },
  );

  test("turns over a resigned player's card, when that is the safest", async () => {
    const auction = [bid(0, 1), pass(1), bid(2, 2), resigns(2), pass(3), bid(0, 3), reveal(0, 0)];
    const turn = turnAfter(4, [...everyonePlaces(4), ...auction]);
    expect(await makers[name]({ seed: 1 })(turn)).toEqual(reveal(0, 2));
  });
});

test.each([
  ['all the events', (events) => events],
  ['only the latest events', (events) => events.slice(-5)],
])('the coach gives a chance for every move in every variant, from %s', async (_, keep) => {
  for (const { view, events } of turns) {
    const { moves, nightRisk } = await analyse({ view, events: keep(events) }, { seed: 1, iterations: 10 });
    expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(view.legalMoves));
    expect(nightRisk.map((risk) => risk !== null)).toEqual(
      view.players.map(({ stack }) => stack.some((card) => !card.revealed)),
    );
    const chances = [...moves.flatMap(({ win, success = 0 }) => [win, success]), ...nightRisk];
    expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
  }
});
