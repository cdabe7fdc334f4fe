import { makeRecord } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import { bid, everyonePlaces, place, refusal, reveal } from '../../core/test/play.js';
import { byHand, firstMoveBot, flush, join, openTable } from './fakes.js';

const after = (moves, rules) => makeRecord({ players: 4, seed: 1, rules }, moves);
const metNightOfSeat1 = [
  place(0),
  place(1, 'night'),
  place(2),
  place(3),
  bid(0, 4),
  reveal(0, 0),
  reveal(0, 1),
];

test('only seats can resign, only under allowResign, and the host always may', async () => {
  const { table } = openTable();
  expect(table.seat(0)).not.toHaveProperty('resign');
  expect(await table.resign(0)).toEqual({ ok: true });
  const allowed = openTable({ allowResign: true }).table;
  expect(allowed.spectator()).not.toHaveProperty('resign');
  expect(await allowed.seat(2).resign(0)).toEqual({ ok: true });
  expect(allowed.save()).toMatchObject({ version: 2, resignations: [{ seat: 2, at: 0 }] });
});

test('a resignation that cannot be is refused with its cause', async () => {
  const { table } = openTable();
  expect(await table.resign('0')).toEqual(refusal('invalid-move'));
  expect(await Promise.all([0, 0, 1, 2].map((seat) => table.resign(seat)))).toEqual([
    { ok: true },
    refusal('already-out'),
    { ok: true },
    refusal('game-over'),
  ]);
  expect((await table.finished).winner).toBe(2);
  table.close();
  expect(await table.resign(2)).toEqual(refusal('table-closed'));
});

test('nobody sees a resignation until it is stored, and a failed write leaves the table as it was', async () => {
  const [persist, onResign, onMove] = [byHand(), vi.fn(), vi.fn()];
  const { table } = openTable({ persist, onResign, onMove });
  const before = table.seat(0).getSnapshot();
  const failing = table.resign(1);
  expect(persist.calls[0].input.resignations).toEqual([{ seat: 1, at: 0 }]);
  persist.calls[0].reject(new Error('full'));
  expect(await failing).toEqual(refusal('storage-failed'));
  expect(table.save()).not.toHaveProperty('resignations');

  const working = table.resign(1);
  await flush();
  expect(table.seat(0).getSnapshot()).toBe(before);
  persist.calls[1].resolve();
  expect(await working).toEqual({ ok: true });
  const events = [{ type: 'playerResigned', seat: 1 }];
  expect(table.seat(0).getSnapshot().events).toEqual(events);
  expect([onResign.mock.calls, onMove.mock.calls]).toEqual([
    [[{ seat: 1, state: expect.any(Object), events }]],
    [],
  ]);
});

test.each([
  ['out of turn', after([]), 1, true],
  ['in turn', after([]), 0, false],
  ['as one of several who may pick', after(metNightOfSeat1), 1, true],
  ["as the Night's owner, who alone could pick", after(metNightOfSeat1, { penalty: 'skull' }), 1, false],
  ['as the traveller', after(metNightOfSeat1), 0, false],
])('resigning %s keeps the deadline only if the turn stays', async (_, restore, seat, isKept) => {
  const { table, clock, moves } = openTable({ restore, turnTimeout: 1000 });
  await clock.advance(400);
  await table.resign(seat);
  const left = isKept ? 600 : 1000;
  expect(table.save().deadline).toBe(clock.now() + left);
  await clock.advance(left - 1);
  expect(moves()).toEqual(restore.moves);
  await clock.advance(1);
  expect(moves()).toHaveLength(restore.moves.length + 1);
});

test('a bot that was thinking thinks again about the changed position', async () => {
  const bot = byHand();
  const { table, moves, errors } = openTable({ bots: { 0: bot } });
  await flush();
  await table.resign(1);
  await flush();
  expect(bot.calls.map(({ input }) => [input.signal.aborted, input.view.players[1].eliminated])).toEqual([
    [true, false],
    [false, true],
  ]);
  bot.calls[0].resolve(place(0, 'day'));
  bot.calls[1].resolve(place(0, 'night'));
  await table.settled();
  expect([moves(), errors]).toEqual([[place(0, 'night')], []]);
});

test('bots pick as soon as the last person who could has resigned', async () => {
  const { table, moves } = openTable({
    restore: after(metNightOfSeat1),
    bots: { 2: firstMoveBot, 3: firstMoveBot },
  });
  await table.resign(1);
  await table.settled();
  expect(moves()[metNightOfSeat1.length]).toMatchObject({ type: 'discard', seat: 2 });
});

test('an undo drops the resignations and marks beyond it', async () => {
  const record = { ...after(everyonePlaces(4).slice(0, 1)), timeouts: [0, 1], standIns: [1] };
  const resignations = [
    { seat: 3, at: 1 },
    { seat: 2, at: 2 },
  ];
  const { table } = openTable({ restore: { ...record, version: 2, resignations } });
  await table.seat(1).send(place(1));
  expect(table.save()).toEqual({
    ...makeRecord(record.options, everyonePlaces(2), [resignations[0]]),
    timeouts: [0],
  });
  const junk = { ...record, timeouts: 'many', standIns: [0, 'x'] };
  expect(openTable({ restore: junk }).table.save()).toEqual(after(record.moves));
});

describe('over the wire', () => {
  test('a seat can resign exactly where its local connection can', async () => {
    expect((await join()).remote).not.toHaveProperty('resign');
    expect((await join({ allowResign: true, viewer: 'spectator' })).remote).not.toHaveProperty('resign');
    const { remote, local, cut } = await join({ allowResign: true });
    expect(await remote.resign()).toEqual({ ok: true });
    expect(remote.getSnapshot()).toEqual(local.getSnapshot());
    expect(await remote.resign()).toEqual(refusal('already-out'));
    cut();
    expect(await remote.resign()).toEqual(refusal('disconnected'));
  });

  test.each([
    [false, []],
    [true, [{ seat: 0, at: 0 }]],
  ])(
    'with allowResign %s, a message that names another seat resigns %j',
    async (allowResign, resignations) => {
      const { player, host, table } = await join({ allowResign });
      player.send('{"type":"resign","id":1,"seat":2}');
      await flush();
      expect(JSON.parse(host.sent.at(-1))).toMatchObject({ id: 1, result: { ok: allowResign } });
      expect(table.save().resignations ?? []).toEqual(resignations);
    },
  );
});
