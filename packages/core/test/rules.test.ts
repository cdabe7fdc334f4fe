import { applyMove, createGame, eventsFor, legalMoves, viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import {
  advance,
  bid,
  discard,
  downToLastCard,
  everyonePlaces,
  failOnOwnNight,
  pass,
  pickOf,
  place,
  play,
  publicView,
  refusal,
  reveal,
} from './play.js';

const three = { players: 3 };
const dealt = everyonePlaces(3);
const types = (events) => events.map((event) => event.type);
/** Seat 0 has been eliminated, and seat 1 starts. */
const withoutSeat0 = (players) => advance(downToLastCard(play({ players })), [discard(1)]).state;

describe('set-up', () => {
  test('rule 1: each player travels for a continent of their own', () => {
    const { players } = publicView(
      play({ players: [{}, { continent: 'south-america' }, {}, {}, {}, {}, {}] }),
    );
    expect(players.map((player) => player.name)).toEqual([
      'Europe',
      'South America',
      'Asia',
      'Africa',
      'North America',
      'Australia',
      'Antarctica',
    ]);
    expect(() => play({ players: [{ continent: 'asia' }, { continent: 'asia' }] })).toThrow(
      /share the continent asia/,
    );
  });

  test('rule 2: a set holds three Days and one Night', () => {
    expect(viewFor(play(three), 2).hand).toEqual({ day: 3, night: 1 });
    expect(viewFor(play({ ...three, rules: { days: 5, nights: 3 } }), 2).hand).toEqual({ day: 5, night: 3 });
  });

  test('rule 3: two to seven people play', () => {
    for (const players of [2, 7]) expect(publicView(play({ players })).players).toHaveLength(players);
    for (const players of [1, 8]) expect(() => createGame({ players })).toThrow(/2 to 7/);
  });

  test('rule 4: a player sees the faces of their own cards only', () => {
    const state = play(three, [place(0, 'night'), place(1)]);
    const faces = (viewer) =>
      viewFor(state, viewer).players.map(({ stack }) => stack.map((card) => card.face));
    expect(faces(0)).toEqual([['night'], [null], []]);
    expect(faces(1)).toEqual([[null], ['day'], []]);
    expect(faces('spectator')).toEqual([[null], [null], []]);
  });

  test('rule 5: the first seat starts, and turns go clockwise past eliminated seats', () => {
    expect(publicView(play({ ...three, firstSeat: 2 })).toAct).toEqual([2]);
    expect(publicView(play({ ...three, firstSeat: 2 }, [place(2)])).toAct).toEqual([0]);
    expect(publicView(advance(withoutSeat0(3), [place(1), place(2)]).state).toAct).toEqual([1]);
  });
});

describe('placement', () => {
  test('rule 6: a player places a card on top of their stack, or opens the auction', () => {
    const state = play(three, dealt);
    expect(legalMoves(state)).toEqual([place(0, 'day'), place(0, 'night'), bid(0, 1), bid(0, 2), bid(0, 3)]);
    const { stack } = viewFor(advance(state, [place(0, 'night')]).state, 0).players[0];
    expect(stack.map((card) => card.face)).toEqual(['day', 'night']);
    expect(publicView(advance(state, [bid(0, 1)]).state).phase).toBe('auction');
  });

  test('rule 7: a player with no card on the table must place one', () => {
    expect(applyMove(play(three, [place(0)]), bid(1, 1))).toEqual(refusal('must-place-first'));
  });

  test('rule 8: a player with an empty hand is still in the game, and must open the auction', () => {
    const state = play(three, [...dealt, ...dealt, ...dealt, ...everyonePlaces(3, 'night')]);
    expect(publicView(state).players[0]).toMatchObject({ handCount: 0, eliminated: false });
    expect(new Set(types(legalMoves(state)))).toEqual(new Set(['bid']));
    expect(applyMove(state, place(0))).toEqual(refusal('card-not-in-hand'));
  });

  test('nobody passes before a bid', () => {
    expect(applyMove(play(three, dealt), pass(0))).toEqual(refusal('wrong-phase'));
  });
});

describe('auction', () => {
  test('rule 9: a bid is a whole number from 1 to the cards on the table', () => {
    const state = play(three, dealt);
    for (const amount of [-1, 0, 4])
      expect(applyMove(state, bid(0, amount))).toEqual(refusal('bid-out-of-range'));
    expect(applyMove(state, bid(0, 1.5))).toEqual(refusal('invalid-move'));
  });

  test('rule 10: once it is open, each player bids higher or passes', () => {
    const state = play(three, [...dealt, bid(0, 1)]);
    expect(legalMoves(state)).toEqual([bid(1, 2), bid(1, 3), pass(1)]);
    expect(applyMove(state, place(1))).toEqual(refusal('wrong-phase'));
    expect(applyMove(state, bid(1, 1))).toEqual(refusal('bid-out-of-range'));
  });

  test('rule 11: a player who has passed takes no further part', () => {
    const state = play(three, [...dealt, ...dealt, bid(0, 1), pass(1), bid(2, 2), bid(0, 3)]);
    expect(publicView(state).toAct).toEqual([2]);
    expect(applyMove(state, bid(1, 4))).toEqual(refusal('not-your-turn'));
  });

  test('rule 12: it ends when everyone but the highest bidder has passed', () => {
    const { state, events } = advance(play(three, [...dealt, bid(0, 1), bid(1, 2), pass(2)]), [pass(0)]);
    expect(events).toEqual([
      { type: 'passed', seat: 0 },
      { type: 'auctionWon', seat: 1, amount: 2 },
    ]);
    expect(publicView(state)).toMatchObject({ phase: 'expedition', toAct: [1] });
  });

  test('rule 13: a bid of every card on the table ends it at once', () => {
    expect(publicView(play(three, [...dealt, bid(0, 3)])).phase).toBe('expedition');
    expect(publicView(play(three, [...dealt, bid(0, 1), bid(1, 3)])).expedition).toMatchObject({
      seat: 1,
      amount: 3,
    });
  });

  test('an eliminated seat between two bidders gets no turn and owes no pass', () => {
    const { state } = advance(withoutSeat0(3), [place(1), place(2), place(1), bid(2, 1)]);
    expect(publicView(state).toAct).toEqual([1]);
    expect(publicView(advance(state, [pass(1)]).state)).toMatchObject({ phase: 'expedition', toAct: [2] });
  });
});

describe('expedition', () => {
  const wonAt = (amount) => [bid(0, amount), pass(1), pass(2)];

  test('rule 14: the winner turns over as many cards as they bid, and stops there', () => {
    const underway = play(three, [...dealt, ...wonAt(2), reveal(0, 0)]);
    expect(publicView(underway).expedition.outcome).toBe('underway');
    expect(applyMove(advance(underway, [reveal(0, 2)]).state, reveal(0, 1))).toEqual(refusal('wrong-phase'));
  });

  test('rule 15: the traveller turns over their own cards first', () => {
    const state = play(three, [...dealt, ...dealt, ...wonAt(4), reveal(0, 0)]);
    expect(applyMove(state, reveal(0, 1))).toEqual(refusal('own-cards-first'));
    expect(legalMoves(advance(state, [reveal(0, 0)]).state)).toEqual([reveal(0, 1), reveal(0, 2)]);
  });

  test('rule 16: a stack is turned over from the top, by position', () => {
    const state = play(three, [...dealt, ...everyonePlaces(3, 'night'), ...dealt, ...wonAt(3)]);
    const after = advance(state, [reveal(0, 0), reveal(0, 0)]).state;
    expect(publicView(after).expedition.stacks[0]).toEqual([
      { face: null, revealed: false },
      { face: 'night', revealed: true },
      { face: 'day', revealed: true },
    ]);
  });

  test('rule 16: a stack that is all face up has nothing to reveal', () => {
    const state = play(three, [...dealt, bid(0, 3), reveal(0, 0), reveal(0, 1)]);
    for (const target of [0, 1])
      expect(applyMove(state, reveal(0, target))).toEqual(refusal('nothing-to-reveal'));
  });

  test('rule 17: only Days earn a Toucan, and a Night beneath them stays hidden', () => {
    const start = play(three, [...everyonePlaces(3, 'night'), ...dealt, ...wonAt(1)]);
    const { state, events } = advance(start, [reveal(0, 0)]);
    expect(types(events)).toEqual(['cardRevealed', 'expeditionSucceeded', 'roundStarted']);
    expect(publicView(state).players[0].toucans).toBe(1);
    expect(JSON.stringify(publicView(state).expedition)).not.toContain('night');
  });

  test('rule 18: the first Night, their own included, is failure', () => {
    const trap = play(three, [place(0), place(1, 'night'), place(2), bid(0, 3), reveal(0, 0)]);
    expect(applyMove(trap, reveal(0, 1)).events[1]).toEqual({ type: 'expeditionFailed', seat: 0, owner: 1 });
    expect(publicView(failOnOwnNight(play(three))).expedition.outcome).toBe('failure');
  });
});

describe('penalty and elimination', () => {
  const trapped = play(three, [place(0), place(1, 'night'), place(2), bid(0, 3), reveal(0, 0), reveal(0, 1)]);

  test('rule 19: the traveller takes their cards into hand, and another player picks one', () => {
    const { players } = publicView(trapped);
    expect(players.map((player) => [player.handCount, player.stack.length])).toEqual([
      [4, 0],
      [3, 1],
      [3, 1],
    ]);
    expect(publicView(advance(trapped, [discard(2)]).state).players[0].handCount).toBe(3);
    expect(applyMove(failOnOwnNight(play(three)), discard(0))).toEqual(refusal('not-your-turn'));
  });

  test('rule 20: any opponent still in the game may pick, and the first pick counts', () => {
    expect(publicView(trapped).toAct).toEqual([1, 2]);
    expect(publicView(failOnOwnNight(withoutSeat0(4))).toAct).toEqual([2, 3]);
    expect(applyMove(advance(trapped, [discard(2)]).state, discard(1))).toEqual(refusal('not-your-turn'));
    for (const index of [-1, 4])
      expect(applyMove(trapped, discard(1, index))).toEqual(refusal('index-out-of-range'));
  });

  test('rule 21: only the traveller learns which card is gone', () => {
    const { events } = advance(trapped, [pickOf(trapped, 'night')]);
    expect([0, 1, 2, 'spectator'].map((viewer) => eventsFor(events, viewer)[0].face)).toEqual([
      'night',
      null,
      null,
      null,
    ]);
  });

  test('rule 22: a player with no cards left is eliminated', () => {
    const { state, events } = advance(downToLastCard(play(three)), [discard(2)]);
    expect(types(events)).toEqual(['cardLost', 'playerEliminated', 'roundStarted']);
    expect(publicView(state).players.map((player) => player.eliminated)).toEqual([true, false, false]);
  });

  test('rule 23: every card but the lost one goes back to hand, revealed ones too', () => {
    const { state } = advance(trapped, [pickOf(trapped, 'day')]);
    expect([0, 1, 2].map((seat) => viewFor(state, seat).hand)).toEqual([
      { day: 2, night: 1 },
      { day: 3, night: 1 },
      { day: 3, night: 1 },
    ]);
    expect(publicView(state).bid).toBeNull();
    expect(publicView(state).expedition.stacks[2]).toEqual([{ face: null, revealed: false }]);
  });
});

describe('next round and victory', () => {
  const success = [...dealt, bid(0, 1), pass(1), pass(2), reveal(0, 0)];

  test("rule 24: the auction's winner starts the next round, after success or failure", () => {
    const auction = [bid(0, 1), bid(1, 2), pass(2), pass(0), reveal(1, 1)];
    const won = play(three, [...dealt, ...auction, reveal(1, 0)]);
    const lost = play(three, [...everyonePlaces(3, 'night'), ...auction, discard(0)]);
    for (const state of [won, lost]) expect(publicView(state)).toMatchObject({ round: 2, toAct: [1] });
  });

  test('rule 25: if they were just eliminated, the next player clockwise starts', () => {
    const { events } = advance(downToLastCard(play({ ...three, firstSeat: 2 })), [discard(1)]);
    expect(events.at(-1)).toEqual({ type: 'roundStarted', round: 5, starter: 0 });
  });

  test('rule 26: the first player with two Toucans wins', () => {
    const { state, events } = advance(play(three), [...success, ...success]);
    expect(events.at(-1)).toEqual({ type: 'gameWon', seat: 0, reason: 'toucans' });
    expect(publicView(state)).toMatchObject({ phase: 'victory', winner: 0, round: 2, toAct: [], bid: null });
    expect(publicView(state).players[1]).toMatchObject({ stack: [], passed: false, handCount: 4 });
    expect(publicView(play({ ...three, rules: { toucansToWin: 1 } }, success)).winner).toBe(0);
    expect(applyMove(state, place(0))).toEqual(refusal('game-over'));
  });

  test('rule 27: the last player left wins', () => {
    const { events } = advance(downToLastCard(play({ players: 2 })), [discard(1)]);
    expect(events.slice(1)).toEqual([
      { type: 'playerEliminated', seat: 0 },
      { type: 'gameWon', seat: 1, reason: 'last-standing' },
    ]);
  });
});

describe('a refusal says what would be allowed', () => {
  const twice = [...dealt, ...dealt];
  test.each([
    [[...twice, bid(0, 2)], bid(1, 9), 'Bid between 3 and 6, or pass.'],
    [[...twice, bid(0, 5)], bid(1, 9), 'Bid 6, or pass.'],
    [[], bid(0, 9), 'You have no card on the table yet. Place a card.'],
    [[], bid(1, 9), 'It is not your turn. Wait for seat 0.'],
    [dealt, pass(0), 'That move does not belong to this phase. Place a card, or bid between 1 and 3.'],
    [
      everyonePlaces(3, 'night'),
      place(0, 'night'),
      'That card is not in your hand. Place a Day, or bid between 1 and 3.',
    ],
    [[...dealt, bid(0, 3)], reveal(0, 1), 'Your own cards come first. Turn over a card of seat 0.'],
    [
      [...dealt, bid(0, 3), reveal(0, 0)],
      reveal(0, 0),
      'That stack has no hidden card. Turn over a card of seat 1 or 2.',
    ],
    [[...everyonePlaces(3, 'night'), bid(0, 3), reveal(0, 0)], discard(1, 4), 'Pick an index from 0 to 3.'],
  ])('%#', (moves, move, message) => {
    expect(applyMove(play(three, moves), move).error.message).toBe(message);
  });
});
