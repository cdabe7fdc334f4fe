import { makeRecord } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, pass, place, reveal, seats } from '../../core/test/play.js';
import { firstMoveBot, flush, join, openTable } from './fakes.js';

const after = (moves, options) => makeRecord({ players: 3, seed: 1, ...options }, moves);
const skull = { rules: { penalty: 'skull' } };
const days = everyonePlaces(3);
const metOwnNight = [...everyonePlaces(3, 'night'), bid(0, 3), reveal(0, 0)];
const metOtherNight = [place(0), place(1, 'night'), place(2), bid(0, 3), reveal(0, 0), reveal(0, 1)];
const typesSeen = (table) =>
  table
    .spectator()
    .getSnapshot()
    .events.map(({ type }) => type);

describe('announce', () => {
  test('without it a time-out is still told and recorded, but a snapshot has no bots', async () => {
    const { table, clock } = openTable({ turnTimeout: 10, bots: { 2: firstMoveBot } });
    await clock.advance(10);
    expect(typesSeen(table)).toEqual(['timeRanOut', 'cardPlaced']);
    expect(table.save().timeouts).toEqual([0]);
    expect(table.seat(0).getSnapshot()).not.toHaveProperty('bots');
  });

  test("the clock's move is marked for everyone, for onMove and in the record that is stored", async () => {
    const [onMove, persist] = [vi.fn(), vi.fn()];
    const { table, clock, remote } = await join({
      announce: true,
      turnTimeout: 10,
      onMove,
      persist,
      viewer: 2,
    });
    await table.seat(0).send(place(0));
    await clock.advance(10);
    const mark = { type: 'timeRanOut', seat: 1 };
    expect(remote.getSnapshot().events.slice(1)).toEqual([mark, { type: 'cardPlaced', seat: 1, face: null }]);
    expect(onMove.mock.lastCall[0].events[0]).toEqual(mark);
    expect(persist.mock.lastCall[0]).toMatchObject({ version: 1, timeouts: [1] });
  });

  test('snapshots follow which seats are bots, on the wire too', async () => {
    const { table, remote, statuses } = await join({ announce: true, bots: { 2: firstMoveBot } });
    expect(remote.getSnapshot().bots).toEqual([2]);
    table.setBot(1, firstMoveBot);
    table.setBot(1, () => {});
    await flush();
    expect([remote.getSnapshot().bots, statuses.length]).toEqual([[1, 2], 1]);
  });

  test.each([
    ['places', [], {}, (move) => move.face === 'night'],
    ['gives up', metOwnNight, skull, (move) => move.index === 1],
  ])(
    'the card that the clock %s is a fair draw from the hand, which the seed repeats',
    async (_, moves, options, isNight) => {
      const draw = (seed) => {
        const restore = { ...after(moves, { ...options, seed }), deadline: 0 };
        const { table } = openTable({ restore, turnTimeout: 1000 });
        return table.settled().then(() => isNight(table.save().moves.at(-1)));
      };
      const nights = await Promise.all([...seats(400), ...seats(40)].map(draw));
      expect(nights.slice(0, 400).filter(Boolean).length / 400).toBeCloseTo(1 / 4, 1);
      expect(nights.slice(400)).toEqual(nights.slice(0, 40));
    },
  );

  test("within one game, the clock's draws do not follow from one another", async () => {
    const rules = { days: 3, nights: 3 };
    let same = 0;
    for (const seed of seats(200)) {
      const { clock, moves } = openTable({ seed, rules, announce: true, turnTimeout: 10 });
      await clock.advance(20);
      same += Number(moves()[0].face === moves()[1].face);
    }
    expect(Math.abs(same - 100)).toBeLessThan(25);
  });

  test.each([
    ['several seats', after(metOtherNight), ['cardLost']],
    ["the Night's owner alone", after(metOtherNight, skull), ['timeRanOut', 'cardLost']],
  ])('a blind pick left to lapse by %s', async (_, restore, types) => {
    const { table, clock } = openTable({ restore, announce: true, turnTimeout: 10 });
    const known = typesSeen(table).length;
    await clock.advance(10);
    expect(typesSeen(table).slice(known, -1)).toEqual(types);
  });
});

test('under announce the clock can pick blind from a last card, whatever the picker holds', async () => {
  const restore = after(metOwnNight, { startPosition: [{ days: 0 }, { days: 0 }] });
  const { clock, moves } = openTable({ restore, announce: true, turnTimeout: 10 });
  await clock.advance(10);
  expect(moves().at(-1)).toEqual(discard(1, 0));
});

describe('a stand-in', () => {
  test.each([
    ['works', firstMoveBot],
    ['fails', () => bid(0, 9)],
  ])('that %s has its move marked, even without announce, and an ordinary bot has not', async (_, bot) => {
    const { table } = openTable({ bots: { 1: firstMoveBot } });
    table.setBot(0, bot, { standIn: true });
    await table.settled();
    expect(typesSeen(table)).toEqual(['botStoodIn', 'cardPlaced', 'cardPlaced']);
    expect(table.save()).toMatchObject({ version: 1, standIns: [0] });
  });

  test("does not mark the person's own move", async () => {
    const { table } = openTable({ botDelay: 100 });
    table.setBot(0, firstMoveBot, { standIn: true });
    await table.seat(0).send(place(0));
    expect(typesSeen(table)).toEqual(['cardPlaced']);
  });
});

describe('resignAfter', () => {
  const absent = { resignAfter: 2, turnTimeout: 10, bots: { 1: firstMoveBot, 2: firstMoveBot } };

  test('resigns the seat straight after its last time-out, in the same write', async () => {
    const calls = [];
    const [onMove, onResign] = ['move', 'resign'].map((name) => () => calls.push(name));
    const persist = vi.fn();
    const { table, clock } = openTable({ ...absent, bots: {}, persist, onMove, onResign });
    await clock.advance(10);
    for (const seat of [1, 2]) await table.seat(seat).send(place(seat));
    await clock.advance(10);
    expect(typesSeen(table).slice(-3)).toEqual(['timeRanOut', 'cardPlaced', 'playerResigned']);
    expect(persist).toHaveBeenCalledTimes(4);
    expect(persist.mock.lastCall[0]).toMatchObject({ timeouts: [0, 3], resignations: [{ seat: 0, at: 4 }] });
    expect(calls.slice(-2)).toEqual(['move', 'resign']);
  });

  test("the player's own move starts the count again", async () => {
    const { table, clock } = openTable(absent);
    await clock.advance(10);
    await table.seat(0).send(table.seat(0).getSnapshot().view.legalMoves[0]);
    await clock.advance(10);
    expect(table.save()).toMatchObject({ version: 1, timeouts: [0, 6] });
  });

  const passed = [...days, bid(0, 1), pass(1), pass(2)];
  const picked = [
    place(0),
    place(1, 'night'),
    place(2),
    bid(0, 1),
    pass(1),
    bid(2, 2),
    pass(0),
    reveal(2, 2),
  ];
  test.each([
    ['a time-out', { ...after(days), timeouts: [0] }, false, true],
    ["another seat's time-out", { ...after(days), timeouts: [1] }, false, false],
    ['a card turned by autoPlay', { ...after([...passed, reveal(0, 0)]), timeouts: [3] }, true, true],
    ['a card turned by the player', { ...after([...passed, reveal(0, 0)]), timeouts: [3] }, false, false],
    [
      'a blind pick that several let lapse',
      { ...after([...picked, reveal(2, 1), discard(0), place(2)]), timeouts: [6] },
      false,
      true,
    ],
  ])('a restored table counts on from %s', async (_, restore, autoPlay, resigns) => {
    const { table, clock } = openTable({ ...absent, bots: {}, restore, autoPlay });
    await clock.advance(10);
    expect(table.save().timeouts).toHaveLength(2);
    expect(table.spectator().getSnapshot().view.players[0].eliminated).toBe(resigns);
  });

  test('an inspector sees the move, and then the resignation', async () => {
    const inspect = vi.fn();
    await openTable({ resignAfter: 1, turnTimeout: 10, inspect }).clock.advance(10);
    const sent = inspect.mock.calls.flatMap(([{ type, event }]) =>
      type === '@xstate.event' ? event.type : [],
    );
    expect(sent).toEqual(['xstate.init', 'place', 'resign']);
  });

  test('a time-out that wins the game is not followed by a resignation', async () => {
    const restore = after(passed, { rules: { toucansToWin: 1 } });
    const { table, clock } = openTable({ restore, resignAfter: 1, turnTimeout: 10 });
    await clock.advance(10);
    expect((await table.finished).winner).toBe(0);
  });
});

describe('autoPlay', () => {
  const lastNight = { ...skull, startPosition: [{ days: 0 }] };
  test.each([
    ['turns own cards, and stops at a choice of stacks', after([...days, bid(0, 3)]), [reveal(0, 0)]],
    ['turns the only stack left', after([...days, bid(0, 3), reveal(0, 0), reveal(0, 2)]), [reveal(0, 1)]],
    ['picks blind for the first seat', after(metOwnNight), [discard(1)]],
    ["leaves Skull's choice, even of a last card", after(metOwnNight, lastNight), []],
    ['leaves the placing of a last card', after([], lastNight), []],
    ['leaves a forced pass or bid', after([...days, bid(0, 2)]), []],
  ])('%s', async (_, restore, made) => {
    const { table, moves } = openTable({ restore, autoPlay: true, announce: true });
    await table.settled();
    expect(moves()).toEqual([...restore.moves, ...made]);
    expect(table.save()).not.toHaveProperty('timeouts');
  });

  test('waits for start(), asks no bot, blames nobody, and retries a failed write', async () => {
    const [bot, persist] = [vi.fn(firstMoveBot), vi.fn().mockRejectedValueOnce(new Error('away'))];
    const restore = { ...after(metOtherNight, skull), deadline: 0 };
    const options = { restore, persist, autoPlay: true, announce: true, autoStart: false };
    const { table, clock, moves } = openTable({ ...options, bots: { 1: bot } });
    await clock.advance(5000);
    expect(persist).not.toHaveBeenCalled();
    table.start();
    const settled = table.settled().then(moves);
    await clock.advance(1000);
    expect([(await settled).at(-1), bot.mock.calls, table.save().timeouts]).toEqual([
      discard(1),
      [],
      undefined,
    ]);
  });

  test('its first move comes after createTable has returned', async () => {
    const { table, errors } = openTable({
      restore: after(metOwnNight),
      autoPlay: true,
      onMove: () => table.save(),
    });
    await table.settled();
    expect(errors).toEqual([]);
  });
});
