import { gringoMachine, makeRecord, recordOf, snapshotOf, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createActor, sendTo, setup, stopChild } from 'xstate';
import { everyonePlaces, place, play, randomGame, refusal } from '../../core/test/play.js';
import { fakeClock, firstMoveBot, flush } from './fakes.js';

const input = { players: 3, seed: 1 };
const start = (given = input) => createActor(gringoMachine, { input: given }).start();

function around(actor, options) {
  const [clock, errors] = [fakeClock(), []];
  const table = createTable({ actor, clock, onError: (error) => errors.push(error), ...options });
  onTestFinished(table.close);
  return { table, clock, errors, seen: (seat = 0) => table.seat(seat).getSnapshot() };
}

function parentOf(given = input) {
  const machine = setup({ actors: { gringoMachine } }).createMachine({
    initial: 'playing',
    states: {
      playing: {
        invoke: { id: 'game', src: 'gringoMachine', input: given, onSnapshot: {}, onDone: 'over' },
        on: {
          move: { actions: sendTo('game', ({ event }) => event.move) },
          drop: { actions: stopChild('game') },
          quit: 'over',
        },
      },
      over: {},
    },
  });
  const parent = createActor(machine);
  return { parent, game: parent.getSnapshot().children.game };
}

const whole = randomGame({ players: 2, seed: 1 }, 1);
const lastMove = whole.moves.at(-1);
const nearlyOver = { restore: { ...whole.record, moves: whole.moves.slice(0, -1) } };

describe('a table shows whatever its actor does', () => {
  test("the parent's move shows at every seat and in onMove, and wakes a bot", async () => {
    const { parent, game } = parentOf();
    parent.start();
    const onMove = vi.fn();
    const { table, seen } = around(game, { onMove, bots: { 1: firstMoveBot } });
    parent.send({ type: 'move', move: place(0, 'night') });
    expect([0, 2].map((seat) => seen(seat).events[0].face)).toEqual(['night', null]);
    await table.settled();
    expect(onMove.mock.calls.map(([{ move }]) => move)).toEqual([place(0, 'night'), place(1)]);
    expect(recordOf(game.getSnapshot())).toEqual(table.save());
  });

  test('a table that is made late has the whole past, and a whole turn', () => {
    const actor = start({ restore: { ...makeRecord(input, [place(0)]), deadline: 5 } });
    actor.send(place(1));
    const { seen, clock } = around(actor, { turnTimeout: 1000 });
    expect(seen().events.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(seen().deadline).toBe(clock.now() + 1000);
  });

  test('two tables around one actor agree', async () => {
    const actor = start();
    const [one, two] = [around(actor), around(actor)];
    await one.table.seat(0).send(place(0));
    await two.table.seat(1).send(place(1));
    expect(one.seen(2)).toEqual(two.seen(2));
    expect(one.seen().view).toEqual(viewFor(play(input, [place(0), place(1)]), 0));
  });
});

describe('a move is judged when the actor takes it', () => {
  test("from one of the parent's listeners, behind a move that is already in the mailbox", async () => {
    const { parent, game } = parentOf();
    parent.start();
    const { table } = around(game);
    const sends = [];
    const listener = parent.subscribe(() => {
      listener.unsubscribe();
      game.send(place(1));
      sends.push(table.seat(1).send(place(1, 'night'), { at: 1 }), table.seat(2).send(place(2), { at: 2 }));
    });
    game.send(place(0));
    expect(await Promise.all(sends)).toEqual([refusal('stale-move'), { ok: true }]);
    expect(table.save().moves).toEqual(everyonePlaces(3));
  });

  test('before the actor starts', async () => {
    const { parent, game } = parentOf();
    const { table } = around(game);
    const settled = vi.fn();
    for (const seat of [0, 2]) void table.seat(seat).send(place(seat)).then(settled);
    await flush();
    expect(settled).not.toHaveBeenCalled();
    parent.start();
    await table.settled();
    expect(settled.mock.calls).toEqual([[{ ok: true }], [refusal('not-your-turn')]]);
  });

  test('or when the game ends with it still in the mailbox', async () => {
    const actor = createActor(gringoMachine, { input: nearlyOver });
    const { table } = around(actor);
    actor.send(lastMove);
    const late = table.seat(lastMove.seat).send(lastMove);
    actor.start();
    expect(await late).toEqual(refusal('game-over'));
  });

  test('and one that waits at a table which has closed is never made', async () => {
    const actor = createActor(gringoMachine, { input });
    const { table } = around(actor);
    const sent = table.seat(0).send(place(0));
    table.close();
    actor.start();
    expect([await sent, recordOf(actor.getSnapshot()).moves]).toEqual([refusal('table-closed'), []]);
  });
});

describe('marks', () => {
  test('the actor records and emits time-outs, stand-ins and a forfeit, which a seat sees as one change', async () => {
    const actor = start({ ...input, meta: { match: 1 } });
    const [emitted, heard] = [[], []];
    actor.on('*', ({ type }) => emitted.push(type));
    const { table, clock } = around(actor, { turnTimeout: 1000, resignAfter: 1 });
    table.setBot(1, firstMoveBot, { standIn: true });
    table.seat(2).subscribe(({ events }) => heard.push(events.length));
    await clock.advance(1000);
    expect(emitted).toEqual(['timeRanOut', 'cardPlaced', 'playerResigned', 'botStoodIn', 'cardPlaced']);
    expect(heard).toEqual([3, 5]);
    expect(recordOf(actor.getSnapshot())).toMatchObject({ timeouts: [0], standIns: [1], meta: { match: 1 } });
  });

  test('cannot be forged by an event, or by a copy of a real one', async () => {
    const sent = [];
    const inspect = ({ type, event }) => type === '@xstate.event' && sent.push(event);
    const { clock } = around(createActor(gringoMachine, { input, inspect }).start(), { turnTimeout: 10 });
    await clock.advance(10);
    const real = sent.at(-1);
    for (const event of [{ ...real }, structuredClone(real), { ...real, mark: 'timeRanOut' }]) {
      const actor = start();
      actor.send({ type: 'timeRanOut', seat: 0 });
      actor.send(event);
      expect(recordOf(actor.getSnapshot())).toEqual(makeRecord(input, [{ ...real }]));
    }
  });
});

describe('the end', () => {
  test('at victory the table stays open, though xstate has stopped the child', async () => {
    const { parent, game } = parentOf(nearlyOver);
    parent.start();
    const { table, seen } = around(game);
    expect(await table.seat(lastMove.seat).send(lastMove)).toEqual({ ok: true });
    expect(parent.getSnapshot().value).toBe('over');
    expect(seen()).toMatchObject({ status: 'open', view: { phase: 'victory' } });
    expect(await table.finished).toMatchObject({ phase: 'victory' });
    expect(await table.seat(0).send(place(0))).toEqual(refusal('game-over'));
    expect(around(game).seen()).toEqual(seen());
  });

  test.each([
    ['its state is left', (parent) => parent.send({ type: 'quit' })],
    ['it is stopped', (parent) => parent.send({ type: 'drop' })],
    ['its parent is stopped', (parent) => parent.stop()],
  ])('the table closes, with its timers, when %s', async (_, stop) => {
    const { parent, game } = parentOf();
    parent.start();
    const { table, seen, clock } = around(game, { turnTimeout: 1000 });
    stop(parent);
    expect([seen().status, await table.finished, clock.timers.size]).toEqual(['closed', null, 0]);
    expect(around(game, { turnTimeout: 1000 }).seen().status).toBe('closed');
  });

  test('the table closes when the actor fails, and reports why', () => {
    const broken = new Error('broken');
    const placeCard = () => {
      throw broken;
    };
    const actor = createActor(gringoMachine.provide({ actions: { placeCard } }), { input }).start();
    const { seen, errors } = around(actor);
    actor.send(place(0));
    expect([seen().status, errors]).toEqual(['closed', [broken]]);
  });

  test("closing the table leaves the app's actor running", () => {
    const actor = start();
    const { table, seen } = around(actor);
    table.close();
    actor.send(place(0));
    expect([recordOf(actor.getSnapshot()).moves, seen().events]).toEqual([[place(0)], []]);
  });
});

describe('what cannot be given', () => {
  const others = {
    players: 3,
    seed: 1,
    rules: {},
    restore: whole.record,
    meta: 1,
    persist() {},
    inspect() {},
  };

  test.each(Object.entries(others))('actor with %s', (key, value) => {
    expect(() => createTable({ actor: start(), [key]: value })).toThrow(`actor cannot go with ${key}.`);
  });

  test('an actor with no past, which is pointed to restore', () => {
    const actor = createActor(gringoMachine, { input, snapshot: snapshotOf(play(input)) }).start();
    expect(() => createTable({ actor })).toThrow(/no past.*restore/);
  });

  test.each([
    ['the machine', gringoMachine],
    ['the parent', parentOf().parent],
    ['null', null],
  ])('%s in place of the actor', (_, actor) => {
    expect(() => createTable({ actor })).toThrow(/of gringoMachine/);
  });
});
