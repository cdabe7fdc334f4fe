import { applyMove, gringoMachine, legalMoves, snapshotOf, stateOf, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  bid,
  discard,
  forAllGames,
  pass,
  place,
  play,
  publicView,
  reveal,
  seats,
  throughJson,
} from './play.js';

function candidates(state) {
  const { players } = publicView(state);
  const onTable = players.flatMap((player) => player.stack).length;
  return seats(players.length).flatMap((seat) => [
    place(seat, 'day'),
    place(seat, 'night'),
    ...seats(onTable + 2).map((amount) => bid(seat, amount)),
    pass(seat),
    ...seats(players.length).map((target) => reveal(seat, target)),
    ...seats(10).map((index) => discard(seat, index - 1)),
  ]);
}

test('cards are conserved', () => {
  forAllGames(60, ({ options, steps }) => {
    const owned = options.players.map(() => ({ day: options.rules.days, night: options.rules.nights }));
    for (const { after, events } of steps) {
      for (const event of events) if (event.type === 'cardLost') owned[event.seat][event.face] -= 1;
      const counted = owned.map((_, seat) => {
        const { hand, players } = viewFor(after, seat);
        expect(Math.min(hand.day, hand.night)).toBeGreaterThanOrEqual(0);
        for (const { face } of players[seat].stack) hand[face] += 1;
        return hand;
      });
      expect(counted).toEqual(owned);
    }
  });
});

test('somebody can always move until victory', () => {
  forAllGames(100, ({ steps, end }) => {
    for (const { before } of steps) {
      expect([...new Set(legalMoves(before).map((move) => move.seat))]).toEqual(publicView(before).toAct);
    }
    expect(publicView(end)).toMatchObject({ phase: 'victory', moveCount: steps.length });
  });
});

test('legalMoves, applyMove and snapshot.can agree on every candidate move', () => {
  forAllGames(15, ({ steps, end }) => {
    for (const state of [...steps.map((step) => step.before), end]) {
      const snapshot = snapshotOf(state);
      expect(candidates(state).filter((move) => applyMove(state, move).ok)).toEqual(legalMoves(state));
      expect(candidates(state).filter((move) => snapshot.can(move))).toEqual(legalMoves(state));
    }
  });
});

test('the actor and applyMove give the same states and events', () => {
  forAllGames(60, ({ options, steps }) => {
    const actor = createActor(gringoMachine, { input: options }).start();
    const emitted = [];
    actor.on('*', (event) => emitted.push(event));
    for (const { move, after, events } of steps) {
      actor.send(move);
      expect(stateOf(actor.getSnapshot())).toEqual(after);
      expect(emitted.splice(0)).toEqual(events);
    }
    const { seat, reason } = steps.at(-1).events.at(-1);
    expect(actor.getSnapshot()).toMatchObject({ status: 'done', output: { winner: seat, reason } });
  });
});

test('a state or a persisted snapshot that went through JSON plays on the same', () => {
  forAllGames(25, ({ options, steps }) => {
    let persisted = createActor(gringoMachine, { input: options }).getPersistedSnapshot();
    for (const { before, move, after, events } of steps) {
      expect(throughJson(before)).toStrictEqual(before);
      expect(applyMove(throughJson(before), move)).toEqual({ ok: true, state: after, events });
      for (const snapshot of [throughJson(persisted), snapshotOf(throughJson(before))]) {
        const actor = createActor(gringoMachine, { input: options, snapshot }).start();
        actor.send(move);
        expect(stateOf(actor.getSnapshot())).toEqual(after);
        persisted = actor.getPersistedSnapshot();
      }
    }
  });
});

test('a move leaves the state that it was made in untouched', () => {
  forAllGames(25, ({ options, moves }) => {
    let state = play(options);
    for (const move of moves) {
      const [before, text] = [state, JSON.stringify(state)];
      state = applyMove(state, move).state;
      expect(JSON.stringify(before)).toBe(text);
    }
  });
});

test('the game tree has a known size', () => {
  const leaves = (state, depth) =>
    depth === 0
      ? 1
      : legalMoves(state).reduce((sum, move) => sum + leaves(applyMove(state, move).state, depth - 1), 0);
  // Two faces each, then 2 bids and 2 faces (1 after a Night): 2, 4, 14.
  expect([1, 2, 3].map((depth) => leaves(play({ players: 2 }), depth))).toEqual([2, 4, 14]);
  expect([2, 3, 4].map((players) => leaves(play({ players }), 9))).toMatchInlineSnapshot(`
    [
      3263,
      7148,
      10402,
    ]
  `);
});
