import {
  createGame,
  eventsFor,
  gringoMachine,
  inspectAs,
  inspectGame,
  snapshotOf,
  viewFor,
} from '@gringo/core';
import { createTable } from '@gringo/headless';
import { createInspector } from '@statelyai/inspect';
import { expect, test, vi } from 'vitest';
import { createActor, createMachine, sendTo, setup } from 'xstate';
import { advance, bid, discard, downToLastCard, everyonePlaces, place, play, randomGame } from './play.js';
import { twinGames } from './twins.js';
import { forAllMixedGames } from './variants.js';

/** Stately's own inspector, with its transport replaced by a list. */
function stately() {
  const sent = [];
  const { inspect } = createInspector({ send: (message) => sent.push(message) });
  const traffic = async () => {
    await new Promise((resolve) => setTimeout(resolve, 0));
    return sent.map(({ createdAt, sessionId, rootId, ...message }) => JSON.stringify(message));
  };
  return { inspect, traffic };
}

function watch(viewer, state, moves) {
  const messages = [];
  const inspect = inspectAs(viewer, (message) => messages.push(message));
  const actor = createActor(gringoMachine, {
    input: state.options,
    snapshot: snapshotOf(state),
    inspect,
  }).start();
  for (const move of moves) actor.send(move);
  return {
    messages,
    snapshots: messages.filter(({ type }) => type === '@xstate.snapshot').map(({ snapshot }) => snapshot),
  };
}

const hosts = {
  'a root actor': ({ options, moves }, viewer, inspect) => {
    const actor = createActor(gringoMachine, { input: options, inspect: inspectAs(viewer, inspect) }).start();
    for (const move of moves) actor.send(move);
  },
  'a child actor': ({ options, moves }, viewer, inspect) => {
    const parent = setup({ actors: { gringoMachine } }).createMachine({
      context: options,
      invoke: { id: 'game', src: 'gringoMachine', input: options },
      on: { move: { actions: sendTo('game', ({ event }) => event.move) } },
    });
    const actor = createActor(parent, { inspect: inspectAs(viewer, inspect) }).start();
    for (const move of moves) actor.send({ type: 'move', move });
  },
  'a table': ({ options, moves }, viewer, inspect) => {
    const table = createTable({
      ...options,
      inspect,
      inspectAs: viewer === 'spectator' ? undefined : viewer,
    });
    for (const move of moves) table.seat(move.seat).send(move);
    table.close();
  },
};

test.each(Object.keys(hosts))("twin games in %s give Stately's inspector the same traffic", async (kind) => {
  for (const [luck, viewer] of [0, 2, 'spectator'].entries()) {
    const { records, secrets } = twinGames(3, viewer, luck);
    const [first, second] = await Promise.all(
      records.map((record) => {
        const { inspect, traffic } = stately();
        hosts[kind](record, viewer, inspect);
        return traffic();
      }),
    );
    expect(secrets).toBeGreaterThan(0);
    expect(second).toEqual(first);

    const [actor, ...rest] = first.map((text) => JSON.parse(text));
    expect(actor).toMatchObject({ type: '@xstate.actor', name: 'gringo' });
    expect(actor.parentId).toBeUndefined();
    expect(Object.keys(JSON.parse(actor.definition).states)).toContain('elimination');
    const shownMoves = rest.filter(({ type, event }) => type === '@xstate.event' && 'seat' in event);
    expect(shownMoves.map(({ event }) => event.type)).toEqual(records[0].moves.map((move) => move.type));
  }
});

test('elimination lights up, with the view that the move ends in', () => {
  const state = downToLastCard(play({ players: 3 }));
  const { snapshots } = watch(1, state, [discard(1)]);
  expect(snapshots.map(({ value }) => value)).toEqual([
    { penalty: 'blindPick' },
    { penalty: 'cardGone' },
    'elimination',
    'placement',
  ]);
  const after = advance(state, [discard(1)]);
  expect(snapshots[2].context).toEqual({ ...viewFor(after.state, 1), happened: eventsFor(after.events, 1) });
});

test('no way from a raw message reaches the seed, and refused moves and extra fields are dropped', () => {
  const state = play({ players: 2, seed: 'top-secret' }, everyonePlaces(2, 'night'));
  const { messages } = watch(1, state, [place(0, 'night'), { ...bid(0, 1), note: 'top-secret' }]);
  const reachable = messages.map((message) => [message, message.actorRef.getSnapshot()]);
  expect(JSON.stringify(reachable)).not.toContain('top-secret');
  expect(messages.filter(({ type }) => type === '@xstate.event').map(({ event }) => event)).toEqual([
    { type: 'xstate.init' },
    bid(0, 1),
  ]);
});

test('the host sees everything, and the last snapshot has the output', () => {
  const { options, moves, end } = randomGame({ players: 2, seed: 'top-secret' }, 1);
  const { snapshots } = watch('host', play(options), moves);
  expect(snapshots.at(-1)).toMatchObject({
    status: 'done',
    output: { winner: viewFor(end, 0).winner },
    context: { options, views: [viewFor(end, 0), viewFor(end, 1)] },
  });
});

test('a wrong viewer is refused at once', () => {
  expect(() => inspectAs('0', vi.fn())).toThrow(expect.objectContaining({ code: 'invalid-viewer' }));
});

test('an inspector that throws is reported, and the table plays on', async () => {
  const onError = vi.fn();
  const inspect = () => {
    throw new Error('inspector');
  };
  const table = createTable({ players: 2, inspect, onError });
  expect(await table.seat(0).send(place(0))).toEqual({ ok: true });
  expect(onError).toHaveBeenCalledWith(new Error('inspector'));
});

test('an inspector is shown just the states that a real actor enters, with or without one', () => {
  forAllMixedGames(25, ({ options, actions }) => {
    const [entered, mirrored, alone] = [['placement'], [], []];
    const into =
      (list) =>
      ({ type, event, snapshot }) =>
        list.push({ type, event, snapshot });
    const filtered = inspectAs(0, into(mirrored));
    const inspect = (message) => {
      if (message.type === '@xstate.microstep') entered.push(message.snapshot.value);
      filtered(message);
    };
    const actor = createActor(gringoMachine, { input: options, inspect }).start();
    const watched = inspectGame(0, into(alone), createGame(options));
    for (const each of [actor, watched]) {
      for (const action of actions.slice(0, 60)) each.send(action);
      each.stop();
    }
    const changes = (values) =>
      values.map((value) => JSON.stringify(value)).filter((value, at, all) => value !== all[at - 1]);
    expect(changes(alone.flatMap(({ snapshot }) => snapshot?.value ?? []))).toEqual(changes(entered));
    expect(alone.at(-1).snapshot.status).toBe(actor.getSnapshot().status);
    expect(JSON.stringify(alone)).toBe(JSON.stringify(mirrored));
  });
});

test("'all' shows the app's other actors, with the game as their child, and hides nothing", () => {
  const messages = [];
  const invoke = { id: 'game', src: gringoMachine, input: { players: 2, seed: 'top-secret' } };
  const inspect = inspectAs('all', (message) => messages.push(message));
  const parent = createActor(createMachine({ id: 'match', invoke }), { inspect }).start();
  const { game } = parent.getSnapshot().children;
  for (const move of [place(1), place(0, 'night')]) game.send(move);
  const actors = messages.filter(({ type }) => type === '@xstate.actor');
  expect(actors.map(({ actorRef, rootId }) => [actorRef.logic.config.id, actorRef._parent, rootId])).toEqual([
    ['match', undefined, parent.sessionId],
    ['gringo', parent, parent.sessionId],
  ]);
  const ofGame = messages.filter(
    ({ snapshot, actorRef }) => snapshot && actorRef.sessionId === game.sessionId,
  );
  expect(ofGame.map(({ event }) => event)).toEqual([{ type: 'xstate.init' }, place(1), place(0, 'night')]);
  expect(ofGame.at(-1).snapshot.context).toMatchObject({
    options: { seed: 'top-secret' },
    happened: [{ type: 'cardPlaced', face: 'night' }],
  });
});
