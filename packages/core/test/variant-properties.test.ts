import {
  gringoMachine,
  imagineState,
  legalMoves,
  parseRecord,
  replay,
  resign,
  snapshotOf,
  stateOf,
  viewFor,
} from '@gringo/core';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { publicView, seats, throughJson } from './play.js';
import { act, forAllMixedGames, resigns } from './variants.js';

test('the pure functions, the actor and replay agree on games that mix every variant', () => {
  forAllMixedGames(120, ({ options, steps, record, end }) => {
    const actor = createActor(gringoMachine, { input: options }).start();
    const emitted = [];
    actor.on('*', (event) => emitted.push(event));
    for (const { action, after, events } of steps) {
      actor.send(action);
      expect(JSON.stringify([stateOf(actor.getSnapshot()), emitted.splice(0)])).toBe(
        JSON.stringify([after, events]),
      );
    }
    expect(actor.getSnapshot()).toMatchObject({ status: 'done', output: { winner: publicView(end).winner } });
    expect(replay(parseRecord(JSON.stringify(record)).record)).toEqual({
      ok: true,
      state: end,
      events: steps.flatMap((step) => step.events),
    });
  });
});

test('whoever is to act is still in and has a move, and the chart takes just the resignations that resign does', () => {
  forAllMixedGames(40, ({ steps, options }) => {
    for (const { before } of steps) {
      const { toAct, players } = publicView(before);
      expect([...new Set(legalMoves(before).map((move) => move.seat))]).toEqual(toAct);
      expect(toAct.filter((seat) => players[seat].eliminated)).toEqual([]);
      const [snapshot, everyone] = [snapshotOf(throughJson(before)), seats(options.players.length + 1)];
      expect(everyone.map((seat) => snapshot.can(resigns(seat)))).toEqual(
        everyone.map((seat) => resign(before, seat).ok),
      );
    }
  });
});

test('a state imagined with the right guesses looks and plays as the real one, in every variant', () => {
  forAllMixedGames(40, ({ options, steps }) => {
    for (const { before, action, after, events } of steps) {
      const imagine = (state) => {
        const guesses = options.players.map((_, seat) => {
          const { players, hand } = viewFor(state, seat);
          return { stack: players[seat].stack.map((card) => card.face), nightsInHand: hand.night };
        });
        return imagineState(viewFor(state, 1), guesses, options.seed);
      };
      expect(act(imagine(before), action).events).toEqual(events);
      expect(JSON.stringify(viewFor(imagine(after), 1))).toBe(JSON.stringify(viewFor(after, 1)));
    }
  });
});
