import { applyMove, createGame, legalMoves, resign, viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, discard, everyonePlaces, pass, place, publicView, refusal, reveal } from './play.js';
import { act, resigns } from './variants.js';

/** Plays actions that must all be accepted, and gives the state, the spectator's view and the last one's events. */
function after(options, actions) {
  let result = { state: createGame({ seed: 'test', ...options }), events: [] };
  for (const action of actions) {
    result = act(result.state, action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${result.error.message}`);
  }
  return { ...result, view: publicView(result.state), types: result.events.map((event) => event.type) };
}

const skull = { players: 4, rules: { penalty: 'skull' } };
const meetsNightOf2 = [
  place(0),
  place(1),
  place(2, 'night'),
  place(3),
  bid(0, 4),
  reveal(0, 0),
  reveal(0, 2),
];
const meetsOwnNight = [place(0, 'night'), place(1), place(2), place(3), bid(0, 4), reveal(0, 0)];

describe("Skull's penalty", () => {
  test('rule 28: the owner of the Night makes the blind pick', () => {
    const { state, view } = after(skull, meetsNightOf2);
    expect(view).toMatchObject({ phase: 'penalty', toAct: [2], rules: { penalty: 'skull' } });
    expect(legalMoves(state)).toEqual([0, 1, 2, 3].map((index) => discard(2, index)));
    for (const seat of [0, 1, 3]) expect(applyMove(state, discard(seat))).toEqual(refusal('not-your-turn'));
  });

  test('rule 28: if they have resigned, before or during the penalty, any opponent picks', () => {
    expect(after(skull, [...meetsNightOf2, resigns(2)]).view.toAct).toEqual([1, 3]);
    expect(after(skull, meetsNightOf2.toSpliced(5, 0, resigns(2))).view.toAct).toEqual([1, 3]);
  });

  test.each([
    [0, 'day', { day: 2, night: 1 }],
    [1, 'night', { day: 3, night: 0 }],
  ])('rule 29: after their own Night, index %i gives up a %s', (index, face, hand) => {
    expect(legalMoves(after(skull, meetsOwnNight).state)).toEqual([discard(0, 0), discard(0, 1)]);
    const { state, events } = after(skull, [...meetsOwnNight, discard(0, index)]);
    expect(events[0]).toEqual({ type: 'cardLost', seat: 0, picker: 0, face });
    expect(viewFor(state, 0).hand).toEqual(hand);
  });

  test('rule 29: a face that they lack, and any other index, are refused', () => {
    const { state } = after({ ...skull, startPosition: [{ days: 0 }] }, meetsOwnNight);
    expect(legalMoves(state)).toEqual([discard(0, 1)]);
    expect(applyMove(state, discard(0, 0)).error).toEqual({
      code: 'card-not-in-hand',
      message: 'That card is not in your hand. Give up a Night with index 1.',
    });
    for (const index of [-1, 2]) {
      expect(applyMove(state, discard(0, index)).error).toEqual({
        code: 'index-out-of-range',
        message: 'Give up a Day with index 0 or a Night with index 1.',
      });
    }
  });

  const lastDay = [{ days: 1, nights: 0 }];
  test.each([
    ["another's Night, its owner", skull, lastDay, [...meetsNightOf2, discard(2)], 2],
    ['their own Night, the next player', skull, [{ days: 0 }], [...meetsOwnNight, discard(0, 1)], 1],
    [
      "a resigned player's Night, the next player",
      skull,
      lastDay,
      [...meetsNightOf2, resigns(2), discard(3)],
      1,
    ],
    [
      "another's Night in plain Gringo, the next player",
      { players: 4 },
      lastDay,
      [...meetsNightOf2, discard(2)],
      1,
    ],
  ])('rule 30: after elimination by %s starts', (_, options, startPosition, actions, starter) => {
    expect(after({ ...options, startPosition }, actions).events.slice(1)).toEqual([
      { type: 'playerEliminated', seat: 0 },
      { type: 'roundStarted', round: 2, starter },
    ]);
  });

  test('rule 30: a traveller who is still in starts as usual', () => {
    expect(after(skull, [...meetsNightOf2, discard(2)]).view.toAct).toEqual([0]);
  });

  test('the default penalty is left out of options and views', () => {
    const { state, view } = after({ players: 2, rules: { penalty: 'gringo' } }, []);
    for (const { rules } of [state.options, view])
      expect(rules).toStrictEqual({ days: 3, nights: 1, toucansToWin: 2 });
  });
});

describe('resigning', () => {
  const four = { players: 4 };
  const opened = [...everyonePlaces(4), bid(0, 1)];

  test('rule 31: the hand leaves the game, and the turn goes to the next player', () => {
    const { state, events, view } = after(four, [place(0), resigns(1)]);
    expect(events).toEqual([{ type: 'playerResigned', seat: 1 }]);
    expect(view).toMatchObject({ toAct: [2], moveCount: 1 });
    expect(view.players[1]).toMatchObject({ eliminated: true, resigned: true, handCount: 0, passed: false });
    expect(view.players[0]).not.toHaveProperty('resigned');
    expect(viewFor(state, 1).hand).toEqual({ day: 0, night: 0 });
  });

  test('rule 31: out of turn the turn stays, and skips them later', () => {
    expect(after(four, [resigns(1)]).view.toAct).toEqual([0]);
    expect(after(four, [resigns(1), place(0)]).view.toAct).toEqual([2]);
    expect(after(four, [...opened, resigns(1)]).view.toAct).toEqual([2]);
  });

  test('rule 31: only a player who is still in, in a game that is on', () => {
    const { state } = after(four, [resigns(1)]);
    expect(resign(state, 1)).toEqual(refusal('already-out'));
    const eliminated = after({ ...four, startPosition: [{ days: 0 }] }, [...meetsOwnNight, discard(1)]);
    expect(resign(eliminated.state, 0)).toEqual(refusal('already-out'));
    for (const seat of [4, -1, '0', null, 0.5]) expect(resign(state, seat)).toEqual(refusal('invalid-move'));
    expect(resign(after({ players: 2 }, [resigns(0)]).state, 1)).toEqual(refusal('game-over'));
    expect(applyMove(state, resigns(0))).toEqual(refusal('invalid-move'));
  });

  test('rule 32: their stack counts and can be turned over, until the round ends', () => {
    const turned = [
      ...everyonePlaces(4),
      resigns(2),
      bid(0, 4),
      ...[0, 2, 1].map((target) => reveal(0, target)),
    ];
    expect(after(four, turned).view.players[2].stack).toEqual([{ face: 'day', revealed: true }]);
    expect(after(four, [...turned, reveal(0, 3)]).view.players[2]).toMatchObject({ stack: [], handCount: 0 });
  });

  test('rule 32: their bid stands until it is beaten, and a pass stays a pass', () => {
    const stands = [...opened, pass(1), resigns(0), pass(2)];
    expect(after(four, stands).view).toMatchObject({
      phase: 'auction',
      toAct: [3],
      bid: { seat: 0, amount: 1 },
    });
    expect(after(four, [...stands, resigns(1)]).view.players[1].passed).toBe(true);
    expect(after(four, [...stands, bid(3, 2)]).events.at(-1)).toEqual({
      type: 'auctionWon',
      seat: 3,
      amount: 2,
    });
  });

  test('rule 32: the auction ends when the last rival resigns', () => {
    expect(after(four, [...opened, pass(1), pass(2), resigns(3)]).types).toEqual([
      'playerResigned',
      'auctionWon',
    ]);
  });

  test.each([
    ['before the first card', four, [...everyonePlaces(4), bid(0, 4), resigns(0)]],
    ['among the other stacks', four, [...everyonePlaces(4), bid(0, 4), reveal(0, 0), resigns(0)]],
    ['before the blind pick', four, [...meetsNightOf2, resigns(0)]],
    ['before their own choice', skull, [...meetsOwnNight, resigns(0)]],
    ['and the others then pass', four, [...opened, resigns(0), pass(1), pass(2), pass(3)]],
    ['and the last rival then resigns too', four, [...opened, resigns(0), pass(1), pass(2), resigns(3)]],
  ])('rule 33: the round ends if the highest bidder resigns %s', (_, options, actions) => {
    const { events, view } = after(options, actions);
    expect(events.slice(1)).toEqual([{ type: 'roundStarted', round: 2, starter: 1 }]);
    expect(view).toMatchObject({ phase: 'placement', toAct: [1], bid: null, expedition: null });
    expect(view.players[1]).toMatchObject({ toucans: 0, handCount: 4, stack: [], passed: false });
  });

  test("rule 33: another player's resignation leaves the expedition alone", () => {
    const { view } = after(four, [...everyonePlaces(4), bid(0, 4), resigns(1)]);
    expect(view).toMatchObject({ phase: 'expedition', toAct: [0], round: 1 });
  });

  test.each([0, 1])(
    'rule 34: the last player wins at once, when seat %i resigns in an expedition',
    (seat) => {
      const { events, view } = after({ players: 2 }, [...everyonePlaces(2), bid(0, 2), resigns(seat)]);
      expect(events).toEqual([
        { type: 'playerResigned', seat },
        { type: 'gameWon', seat: 1 - seat, reason: 'last-standing' },
      ]);
      expect(view).toMatchObject({ phase: 'victory', winner: 1 - seat, toAct: [], expedition: null });
    },
  );
});

describe('a start position', () => {
  test('rule 35: a player may start with part of a set, and with Toucans', () => {
    const { state, view } = after({ players: 4, startPosition: [{ days: 1 }, {}, { toucans: 1 }] }, []);
    expect(view.players.map(({ handCount, toucans }) => [handCount, toucans])).toEqual([
      [2, 0],
      [4, 0],
      [4, 1],
      [4, 0],
    ]);
    expect(viewFor(state, 0).hand).toEqual({ day: 1, night: 1 });
  });

  test('one that changes nothing is left out', () => {
    const { state } = after({ players: 2, startPosition: [{ days: 3, toucans: 0 }, {}] }, []);
    expect(state).toStrictEqual(after({ players: 2 }, []).state);
  });

  test.each([
    [{}, /startPosition must be a list/],
    [[{}, {}, {}], /at most 2 seats/],
    [[null], /startPosition\[0\] must be an object/],
    [[{}, { days: 4 }], /startPosition\[1\]\.days .* 0 to 3/],
    [[{ nights: -1 }], /startPosition\[0\]\.nights .* 0 to 1/],
    [[{ days: 0, nights: 0 }], /at least one card/],
    [[{ toucans: 2 }], /toucans .* 0 to 1/],
  ])('rule 35: %j is refused', (startPosition, message) => {
    expect(() => createGame({ players: 2, startPosition })).toThrow(message);
  });
});
