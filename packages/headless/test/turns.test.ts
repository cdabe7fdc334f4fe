import { makeRecord } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, pass, place, refusal, reveal } from '../../core/test/play.js';
import { byHand, fakeClock, firstMoveBot, flush, openTable } from './fakes.js';

const after = (moves, rules = {}) => makeRecord({ players: 3, seed: 1, rules }, moves);
const [days, nights] = [everyonePlaces(3), everyonePlaces(3, 'night')];
const inPenalty = after([...nights, bid(0, 3), reveal(0, 0)]);
const small = { days: 1 };

describe('the turn clock', () => {
  test.each([
    ['places a Day', after(days), place(0, 'day')],
    ['places the Night when no Day is left', after(days, small), place(0, 'night')],
    ['bids 1 with an empty hand', after([...days, ...nights], small), bid(0, 1)],
    ['passes in the auction', after([...days, bid(0, 1)]), pass(1)],
    ['turns over the first stack', after([...days, bid(0, 3), reveal(0, 0)]), reveal(0, 1)],
    ['picks for the first opponent', inPenalty, discard(1, 0)],
  ])('%s', async (_, restore, move) => {
    const { clock, moves } = openTable({ restore, turnTimeout: 1000 });
    await clock.advance(1000);
    expect(moves()).toEqual([...restore.moves, move]);
  });

  test('starts anew with each move, and keeps a deserted game going to its end', async () => {
    const { table, clock } = openTable({ turnTimeout: 1000 });
    await clock.advance(900);
    await table.seat(0).send(place(0));
    expect(table.seat(1).getSnapshot().deadline).toBe(clock.now() + 1000);
    await clock.advance(1_000_000);
    expect(table.spectator().getSnapshot()).toMatchObject({ view: { phase: 'victory' }, deadline: null });
    expect(clock.timers.size).toBe(0);
  });

  test('a deadline already past fires at once, before any send and before settled()', async () => {
    const clock = fakeClock();
    const onMove = () => table.save();
    const { table, moves, errors } = openTable({
      restore: { ...after([]), deadline: clock.now() - 1 },
      clock,
      turnTimeout: 1000,
      onMove,
    });
    const late = table.seat(0).send(place(0, 'night'), { at: 0 });
    await table.settled();
    expect([await late, moves(), errors]).toEqual([refusal('stale-move'), [place(0, 'day')], []]);
  });

  test('a past deadline means nothing at a table with no clock', async () => {
    const { table, clock, moves } = openTable({ restore: { ...after([]), deadline: 1 } });
    await clock.advance(60_000);
    expect([moves(), table.seat(0).getSnapshot().deadline, table.save()]).toEqual([[], null, after([])]);
  });

  test("the moves that a listener sends on hearing the clock's move are not late", async () => {
    const restore = after([...days, bid(0, 2), pass(1)]);
    const { table, clock, moves } = openTable({ restore, turnTimeout: 1000 });
    const { send, subscribe } = table.seat(0);
    subscribe(({ view }) => view.moveCount === 6 && [0, 1].map((target) => send(reveal(0, target))));
    await clock.advance(1000);
    expect(moves().slice(5)).toEqual([pass(2), reveal(0, 0), reveal(0, 1)]);
  });

  test('a move that is being stored when time runs out is the only one made', async () => {
    const persist = byHand();
    const { table, clock, moves } = openTable({ persist, turnTimeout: 1000 });
    await clock.advance(900);
    table.seat(0).send(place(0, 'night'));
    await clock.advance(200);
    persist.calls[0].resolve();
    await table.settled();
    expect(moves()).toEqual([place(0, 'night')]);
  });

  test('runs after a move that was being stored when the table started', async () => {
    const { table, clock } = openTable({ persist: async () => {}, turnTimeout: 1000, autoStart: false });
    const sent = table.seat(0).send(place(0));
    table.start();
    await sent;
    expect(table.spectator().getSnapshot().deadline).toBe(clock.now() + 1000);
  });

  test("a slow write cannot use up the next player's whole turn", async () => {
    const persist = byHand();
    const { table, clock } = openTable({ persist, turnTimeout: 100 });
    table.seat(0).send(place(0));
    await clock.advance(120);
    persist.calls[0].resolve();
    await table.settled();
    expect(table.seat(1).getSnapshot()).toMatchObject({ view: { toAct: [1] }, deadline: clock.now() + 100 });
  });

  test('a turn may last longer than a runtime timer can', async () => {
    const month = 30 * 24 * 3_600_000;
    const { clock, moves } = openTable({ turnTimeout: month });
    expect([...clock.timers][0].due - clock.now()).toBeLessThan(2 ** 31);
    await clock.advance(month - 1);
    expect(moves()).toEqual([]);
    await clock.advance(1);
    expect(moves()).toHaveLength(1);
  });
});

describe('bots', () => {
  test('a bot gets its view, filtered events and a signal, and nothing else', async () => {
    const bot = vi.fn(firstMoveBot);
    const { table } = openTable({ bots: { 1: bot } });
    await table.seat(0).send(place(0, 'night'));
    await table.settled();
    expect(bot.mock.calls).toEqual([
      [
        {
          view: expect.objectContaining({ viewer: 1 }),
          events: [{ type: 'cardPlaced', seat: 0, face: null }],
          signal: expect.any(AbortSignal),
        },
      ],
    ]);
  });

  test('botDelay is a number, or a function of the turn', async () => {
    const botDelay = ({ view }) => (view.viewer === 0 ? 100 : 500);
    const { clock, moves } = openTable({ bots: { 0: firstMoveBot, 1: firstMoveBot }, botDelay });
    await clock.advance(599);
    expect(moves()).toHaveLength(1);
    await clock.advance(1);
    expect(moves()).toHaveLength(2);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('broken')), /broken/],
    ['breaks a rule', () => bid(0, 1), /seat 0 made an illegal move.*Place a card/],
    ['moves for another seat', () => place(1), /own seat/],
    ['answers nothing', () => {}, /A move is an object/],
  ])('a bot that %s is reported, and the cautious move is made', async (_, bot, message) => {
    const { table, errors, moves } = openTable({ bots: { 0: bot } });
    await table.settled();
    expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
    expect(moves()).toEqual([place(0)]);
  });

  test('an answer that comes too late is dropped, with no error', async () => {
    const bot = byHand();
    const { clock, errors, moves } = openTable({ bots: { 0: bot }, turnTimeout: 1000 });
    await clock.advance(3000);
    expect(bot.calls.map((call) => call.input.signal.aborted)).toEqual([true, false]);
    bot.calls[0].resolve(place(0, 'night'));
    await flush();
    expect([moves(), errors]).toEqual([days, []]);
  });

  test('in the penalty bots leave the pick to the people', async () => {
    const { table, moves } = openTable({ restore: inPenalty, bots: { 1: firstMoveBot } });
    await table.settled();
    expect(moves()).toEqual(inPenalty.moves);
  });

  test('when several bots may act, exactly one does', async () => {
    const bot = vi.fn(firstMoveBot);
    const { table, moves } = openTable({ restore: inPenalty, bots: { 1: bot, 2: bot } });
    await table.settled();
    expect([bot.mock.calls.length, moves().at(-1)]).toEqual([1, discard(1)]);
  });

  test('a bot takes over from someone who left, and hands back', async () => {
    const { table, moves } = openTable();
    table.setBot(0, firstMoveBot);
    await table.settled();
    const slow = byHand();
    table.setBot(1, slow);
    await flush();
    const settled = table.settled();
    table.setBot(1, null);
    slow.calls[0].resolve(place(1));
    await Promise.all([settled, flush()]);
    expect([moves(), slow.calls[0].input.signal.aborted]).toEqual([[place(0)], true]);
  });

  test('a change at another seat does not disturb a thinking bot, and closing does', async () => {
    const bot = byHand();
    const { table } = openTable({ bots: { 0: bot } });
    await flush();
    table.setBot(2, firstMoveBot);
    await flush();
    expect(bot.calls.map((call) => call.input.signal.aborted)).toEqual([false]);
    table.close();
    expect(bot.calls[0].input.signal.aborted).toBe(true);
  });
});
