import { eventsFor, makeRecord, replay, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { describe, expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, place, randomGame, refusal, reveal } from '../../core/test/play.js';
import { byHand, firstMoveBot, flush, openTable } from './fakes.js';

const inPenalty = makeRecord({ players: 3, seed: 1 }, [
  ...everyonePlaces(3, 'night'),
  bid(0, 3),
  reveal(0, 0),
]);

describe('sending', () => {
  test('every legal move is accepted, and each viewer follows the whole game from their own side', async () => {
    const { options, steps, record } = randomGame({ players: 3, seed: 1 }, 1);
    const reports = [];
    const { table } = openTable({ ...options, onMove: (report) => reports.push(report) });
    for (const { move, after } of steps) {
      expect(table.seat(move.seat).getSnapshot().view.legalMoves).toContainEqual(move);
      expect(await table.seat(move.seat).send({ ...move, seat: undefined })).toEqual({ ok: true });
      expect(table.seat(1).getSnapshot().view).toEqual(viewFor(after, 1));
    }
    expect(table.spectator().getSnapshot().events).toEqual(eventsFor(replay(record).events, 'spectator'));
    expect(reports).toEqual(steps.map(({ move, after, events }) => ({ move, state: after, events })));
    expect(await table.finished).toEqual(viewFor(steps.at(-1).after, 'spectator'));
    expect(table.save()).toEqual(record);
  });

  test('a move for another seat, or from a spectator, is wrong-seat', async () => {
    const { table } = openTable();
    expect(await table.seat(1).send(place(0))).toEqual(refusal('wrong-seat'));
    expect(await table.spectator().send(place(0))).toEqual(refusal('wrong-seat'));
    expect(await table.spectator().send({ type: 'pass' })).toEqual(refusal('wrong-seat'));
  });

  test('a move sent twice for one view, or sent late, is made once', async () => {
    const { table, moves } = openTable({ persist: async () => {} });
    const { send } = table.seat(0);
    const results = await Promise.all([send(place(0), { at: 0 }), send(place(0), { at: 0 })]);
    expect(results).toEqual([{ ok: true }, refusal('stale-move')]);
    for (const seat of [1, 2]) await table.seat(seat).send(place(seat));
    expect(await send(place(0), { at: 0 })).toEqual(refusal('stale-move'));
    expect(moves()).toHaveLength(3);
  });

  test('a send is checked in the documented order', async () => {
    const { table } = openTable({ persist: () => Promise.reject(new Error('full')) });
    const code = async (move, at) => (await table.seat(0).send(move, { at })).error.code;
    expect(await code(bid(1, 'x'), 9)).toBe('invalid-move');
    expect(await code(null, 9)).toBe('invalid-move');
    expect(await code(bid(1, 9), 9)).toBe('wrong-seat');
    expect(await code(bid(0, 9), 9)).toBe('stale-move');
    expect(await code(bid(0, 9), 0)).toBe('must-place-first');
    expect(await code(place(0), 0)).toBe('storage-failed');
    table.close();
    expect(await code(null, 9)).toBe('table-closed');
  });

  test('a refused move tells only the sender, and the snapshot keeps its identity', async () => {
    const { table } = openTable();
    const [before, listener] = [table.seat(1).getSnapshot(), vi.fn()];
    table.seat(1).subscribe(listener);
    expect(await table.seat(1).send(place(1))).toEqual(refusal('not-your-turn'));
    expect(table.seat(1).getSnapshot()).toBe(before);
    expect(listener).not.toHaveBeenCalled();
  });

  test('when two opponents pick at once, the first counts and the other is told', async () => {
    const { table, moves } = openTable({ restore: inPenalty, persist: async () => {} });
    const results = await Promise.all([2, 1].map((seat) => table.seat(seat).send(discard(seat))));
    expect(results).toEqual([{ ok: true }, refusal('not-your-turn')]);
    expect(moves().at(-1)).toEqual(discard(2));
  });

  test('extra fields are dropped, and a move is read when it is sent', async () => {
    const { table, moves } = openTable({
      persist: async (record) => JSON.stringify(record),
      inspect: JSON.stringify,
    });
    const move = { ...place(1), event: new Event('click') };
    move.self = move;
    const sends = [table.seat(0).send(place(0)), table.seat(1).send(move)];
    move.face = 'night';
    await Promise.all(sends);
    expect(moves()).toStrictEqual([place(0), place(1)]);
  });
});

describe('listeners', () => {
  test('functions and observers get each snapshot, until they unsubscribe', async () => {
    const { table } = openTable();
    const { subscribe, getSnapshot } = table.spectator();
    const [listener, next] = [vi.fn(), vi.fn()];
    const { unsubscribe } = subscribe(listener);
    subscribe({ next });
    subscribe({});
    await table.seat(0).send(place(0));
    expect(listener.mock.calls[0][0]).toBe(getSnapshot());
    unsubscribe();
    await table.seat(1).send(place(1));
    expect([listener.mock.calls.length, next.mock.calls.length]).toEqual([1, 2]);
  });

  test('an old snapshot keeps the events of its own moment', async () => {
    const { table } = openTable();
    await table.seat(0).send(place(0));
    const old = table.seat(0).getSnapshot();
    await table.seat(1).send(place(1));
    expect(table.seat(0).getSnapshot().events).toHaveLength(2);
    expect(structuredClone(old).events).toEqual([{ type: 'cardPlaced', seat: 0, face: 'day' }]);
  });

  test('moves sent from a listener apply one at a time, in order', () => {
    const { table } = openTable();
    const heard = [];
    table
      .seat(1)
      .subscribe(
        ({ view }) => view.moveCount === 1 && [1, 2].map((seat) => table.seat(seat).send(place(seat))),
      );
    table.spectator().subscribe(({ view }) => heard.push(view.moveCount));
    table.seat(0).send(place(0));
    expect(heard).toEqual([1, 2, 3]);
  });

  test('a listener that throws is reported, and the others still hear', async () => {
    const fail = () => {
      throw new Error('listener');
    };
    const { table, errors } = openTable({ onMove: async () => fail() });
    const listener = vi.fn();
    table.spectator().subscribe(fail);
    table.spectator().subscribe(listener);
    expect(await table.seat(0).send(place(0))).toEqual({ ok: true });
    await flush();
    expect(listener).toHaveBeenCalledOnce();
    expect(errors.map((error) => error.message)).toEqual(['listener', 'listener']);
  });

  test('a move stands though a listener closes the table on hearing it', async () => {
    const { table, clock } = openTable({ turnTimeout: 100 });
    table.spectator().subscribe(table.close);
    expect(await table.seat(0).send(place(0))).toEqual({ ok: true });
    expect(clock.timers.size).toBe(0);
  });
});

describe('the inspector as a listener', () => {
  test('a move that it sends as the table starts is made', () => {
    const inspect = ({ type }) => type === '@xstate.actor' && table.seat(0).send(place(0));
    const { table, moves } = openTable({ inspect, autoStart: false });
    table.start();
    expect([table.spectator().getSnapshot().view.moveCount, moves()]).toEqual([1, [place(0)]]);
  });

  test('an observer that throws is reported, and hears the stop if it closes the table as it starts', () => {
    const next = vi.fn(({ type }) => {
      if (type !== '@xstate.actor') return;
      table.close();
      throw new Error('inspector');
    });
    const { table, errors } = openTable({ inspect: { next }, autoStart: false });
    table.start();
    expect([next.mock.lastCall[0].event.type, errors]).toEqual(['xstate.stop', [new Error('inspector')]]);
  });

  test('a game still has its winner if it closes the table on the last move', async () => {
    const { record, moves } = randomGame({ players: 2, seed: 1 }, 1);
    const inspect = ({ snapshot }) => snapshot?.status === 'done' && table.close();
    const { table } = openTable({ inspect, restore: { ...record, moves: moves.slice(0, -1) } });
    table.seat(moves.at(-1).seat).send(moves.at(-1));
    expect(await table.finished).toMatchObject({ phase: 'victory' });
  });
});

describe('closing', () => {
  test('answers every waiting send, tells subscribers, and leaves no timer', async () => {
    const persist = byHand();
    const { table, clock, moves } = openTable({ persist, turnTimeout: 100 });
    const statuses = [];
    table.seat(2).subscribe(({ status }) => statuses.push(status));
    const waiting = [
      table.seat(0).send(place(0)),
      table.seat(1).send(place(1)),
      table.settled(),
      table.finished,
    ];
    table.close();
    table.close();
    expect(await Promise.all(waiting)).toEqual([
      refusal('table-closed'),
      refusal('table-closed'),
      undefined,
      null,
    ]);
    persist.calls[0].resolve();
    await flush();
    expect([statuses, moves(), clock.timers.size]).toEqual([['closed'], [], 0]);
  });
});

describe('setting up', () => {
  test('autoStart: false holds the bots, the clock and the inspector', async () => {
    const inspect = vi.fn();
    const { table, clock, moves } = openTable({
      autoStart: false,
      bots: { 0: firstMoveBot },
      turnTimeout: 50,
      inspect,
    });
    await clock.advance(1000);
    expect([moves(), inspect.mock.calls, table.spectator().getSnapshot().deadline]).toEqual([[], [], null]);
    table.start();
    table.start();
    expect(table.spectator().getSnapshot().deadline).toBe(clock.now() + 50);
    await table.settled();
    expect(moves()).toEqual([place(0)]);
    expect(inspect.mock.calls.filter(([message]) => message.type === '@xstate.actor')).toHaveLength(1);
  });

  test.each([
    [{ players: 9 }, 'invalid-options', /players/],
    [{ bots: { 3: firstMoveBot } }, 'invalid-options', /seats from 0 to 2/],
    [{ bots: { 1: 'easy' } }, 'invalid-options', /seat 1 must be a function/],
    [{ bots: new Map([[1, firstMoveBot]]) }, 'invalid-options', /Object.fromEntries/],
    [{ bots: Promise.resolve({}) }, 'invalid-options', /bots must be a plain object/],
    [{ bots: firstMoveBot }, 'invalid-options', /bots must be a plain object/],
    [{ resignAfter: 0 }, 'invalid-options', /resignAfter/],
    [{ resignAfter: '3' }, 'invalid-options', /resignAfter/],
    [{ announce: 'false' }, 'invalid-options', /announce must be true or false/],
    [{ onResign: true }, 'invalid-options', /onResign/],
    [{ turnTimeout: 0 }, 'invalid-options', /turnTimeout/],
    [{ botDelay: '1s' }, 'invalid-options', /botDelay/],
    [{ persist: 'file' }, 'invalid-options', /persist/],
    [{ clock: {} }, 'invalid-options', /clock/],
    [{ inspect: {} }, 'invalid-options', /inspect/],
    [{ meta: { big: 1n } }, 'invalid-options', /meta/],
    [{ inspectAs: 3 }, 'invalid-viewer', /0 to 2/],
    [{ restore: { ...inPenalty, moves: [place(1)] } }, 'invalid-record', /Move 1/],
    [{ restore: { ...inPenalty, version: 99 } }, 'unsupported-version', /version 99/],
  ])('wrong options %# are refused', (options, code, message) => {
    expect(() => createTable({ players: 3, ...options })).toThrow(
      expect.objectContaining({ name: 'GringoError', code, message: expect.stringMatching(message) }),
    );
  });

  test.each([3, '0', null, 'spectator'])('%j is no seat', (seat) => {
    const { table } = openTable();
    expect(() => table.seat(seat)).toThrow(expect.objectContaining({ code: 'invalid-viewer' }));
    expect(() => table.setBot(seat, null)).toThrow(expect.objectContaining({ code: 'invalid-viewer' }));
  });
});
