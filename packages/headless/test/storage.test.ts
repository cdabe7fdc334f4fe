import { parseRecord } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import { place, randomGame, refusal } from '../../core/test/play.js';
import { byHand, firstMoveBot, flush, openTable } from './fakes.js';

test('nobody sees a move until it is stored, and moves are stored one at a time, in order', async () => {
  const [persist, onMove] = [byHand(), vi.fn()];
  const { table, moves } = openTable({ persist, onMove });
  const sends = [0, 1].map((seat) => table.seat(seat).send(place(seat)));
  await flush();
  expect(persist.calls.map((call) => call.input.moves)).toEqual([[place(0)]]);
  expect([moves(), onMove.mock.calls, table.seat(0).getSnapshot().view.moveCount]).toEqual([[], [], 0]);
  persist.calls[0].resolve();
  await flush();
  persist.calls[1].resolve();
  expect(await Promise.all(sends)).toEqual([{ ok: true }, { ok: true }]);
  expect(table.save()).toEqual(persist.calls[1].input);
});

test('when persist fails the table is as it was, and the next write replaces what may have landed', async () => {
  const persist = vi.fn().mockImplementationOnce(() => {
    throw new Error('disk /secret/path is full');
  });
  const { table, errors } = openTable({ persist });
  const before = table.seat(0).getSnapshot();
  const result = await table.seat(0).send(place(0, 'night'));
  expect(result).toEqual(refusal('storage-failed'));
  expect(result.error.message).not.toContain('secret');
  expect(table.seat(0).getSnapshot()).toBe(before);
  expect(errors).toEqual([new Error('disk /secret/path is full')]);
  await table.seat(0).send(place(0, 'day'));
  expect(persist.mock.lastCall[0].moves).toEqual([place(0, 'day')]);
});

test("a bot's move is tried again after a pause", async () => {
  const options = { bots: { 0: firstMoveBot }, botDelay: 5000 };
  const persist = vi.fn().mockRejectedValueOnce(new Error('away')).mockRejectedValueOnce(new Error('away'));
  const { clock, moves } = openTable({ persist, ...options });
  await clock.advance(6999);
  expect([persist.mock.calls.length, moves()]).toEqual([2, []]);
  await clock.advance(1);
  expect(moves()).toEqual([place(0)]);
});

describe('a turn in which the store failed starts again', () => {
  function failingTable() {
    const store = { isDown: true, last: undefined };
    const persist = async (record) => {
      if (store.isDown) throw new Error('away');
      store.last = record;
    };
    return { store, ...openTable({ persist, turnTimeout: 5000, resignAfter: 1 }) };
  }

  test.each([
    ['the player moved in time', ({ seat }) => seat(0).send(place(0))],
    ["only the clock's own move met the failure", () => {}],
  ])('when %s', async (_, act) => {
    const { table, clock, store, moves } = failingTable();
    await clock.advance(4000);
    await act(table);
    await clock.advance(20_000);
    store.isDown = false;
    await clock.advance(1000);
    const { deadline, events } = table.seat(0).getSnapshot();
    expect([deadline, store.last.deadline, events]).toEqual([clock.now() + 5000, deadline, []]);
    await clock.advance(4999);
    expect(moves()).toEqual([]);
    await clock.advance(1);
    expect(store.last).toMatchObject({ timeouts: [0], resignations: [{ seat: 0, at: 1 }] });
  });

  test('and a move that comes after the old deadline counts', async () => {
    const { table, clock, store } = failingTable();
    await table.seat(0).send(place(0));
    await clock.advance(20_500);
    store.isDown = false;
    expect(await table.seat(0).send(place(0, 'night'))).toEqual({ ok: true });
    expect(store.last).not.toHaveProperty('timeouts');
  });

  test('when a write that began in time hangs past the deadline', async () => {
    const persist = byHand();
    const { table, clock, moves } = openTable({ persist, turnTimeout: 5000, resignAfter: 1 });
    const sent = table.seat(0).send(place(0));
    await clock.advance(6000);
    persist.calls[0].reject(new Error('away'));
    expect(await sent).toEqual(refusal('storage-failed'));
    await clock.advance(1000);
    expect([moves(), persist.calls.map(({ input }) => input.moves)]).toEqual([[], [[place(0)], []]]);
  });
});

test('a write that has not answered in 10 s fails, and so do later ones until it answers', async () => {
  const persist = byHand();
  const { table, clock, moves, errors } = openTable({ persist });
  const first = table.seat(0).send(place(0, 'night'));
  await clock.advance(9999);
  expect(errors).toEqual([]);
  await clock.advance(1);
  expect(await first).toEqual(refusal('storage-failed'));
  expect(await table.seat(0).send(place(0))).toEqual(refusal('storage-failed'));
  expect(persist.calls).toHaveLength(1);
  persist.calls[0].resolve();
  await flush();
  const third = table.seat(0).send(place(0));
  persist.calls[1].resolve();
  expect([await third, moves()]).toEqual([{ ok: true }, [place(0)]]);
});

test('save, restore and save again give the same text, and the turn clock still fires', async () => {
  const { table, clock } = openTable({ turnTimeout: 1000, meta: { bots: [2] } });
  await table.seat(0).send(place(0));
  const text = JSON.stringify(table.save());
  table.close();
  await clock.advance(400);
  const again = openTable({ restore: parseRecord(text).record, turnTimeout: 1000, clock });
  expect(JSON.stringify(again.table.save())).toBe(text);
  await clock.advance(599);
  expect(again.moves()).toHaveLength(1);
  await clock.advance(1);
  expect(again.moves()).toHaveLength(2);
});

test('a record names no state of the chart, so renaming one cannot break it', async () => {
  const { record } = randomGame({ players: 3, seed: 1 }, 1);
  const { table } = openTable({ restore: record });
  expect(JSON.stringify(table.save())).not.toMatch(/placement|auction|expedition|penalty|victory/);
  expect((await table.finished).phase).toBe('victory');
});

test("meta is the app's, is copied, and reaches no viewer", () => {
  const meta = { token: 'hush' };
  const { table } = openTable({ meta });
  meta.token = 'changed';
  table.save().meta.token = 'changed';
  expect(table.save().meta).toEqual({ token: 'hush' });
  expect(JSON.stringify(table.seat(0).getSnapshot())).not.toContain('hush');
  expect(openTable({ restore: table.save(), meta: null }).table.save().meta).toBeNull();
});
