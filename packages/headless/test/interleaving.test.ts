import { createTable } from '@gringo/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byHand, fakeClock, flush } from './fakes.js';

const ACTIONS = [
  'send',
  'send',
  'tick',
  'answer',
  'answer',
  'botFails',
  'store',
  'store',
  'store',
  'lose',
  'landButFail',
  'setBot',
  'restore',
];
const script = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(999)), {
  minLength: 60,
  maxLength: 150,
});

/** A table whose bots, storage and time all wait for the script. */
function stage() {
  const [clock, bot, writes] = [fakeClock(), byHand(), byHand()];
  const world = {
    clock,
    stored: undefined,
    acknowledged: [],
    unsettled: 0,
    overlaps: 0,
    automatic: false,
    table: undefined,
  };
  const open = () =>
    createTable({
      players: 3,
      seed: 1,
      restore: world.stored,
      clock,
      turnTimeout: 20_000,
      botDelay: 100,
      bots: { 2: bot },
      onError: () => {},
      persist: (record) => {
        world.overlaps += writes.calls.length;
        if (!world.automatic) return writes(record);
        world.stored = record;
        return undefined;
      },
    });
  const endWrite = (lands, outcome) => {
    const write = writes.calls.shift();
    if (write && lands) world.stored = write.input;
    write?.[outcome]();
  };
  world.table = open();
  world.actions = {
    send(n) {
      const seat = world.table.seat(n % 3);
      const { legalMoves, moveCount } = seat.getSnapshot().view;
      const move = legalMoves[n % legalMoves.length];
      world.unsettled += 1;
      seat.send(move, { at: moveCount }).then((result) => {
        world.unsettled -= 1;
        if (result.ok) world.acknowledged.push({ move, at: moveCount });
      });
    },
    tick: (n) => clock.advance(n * 15),
    answer: (n) =>
      bot.calls
        .splice(0)
        .map(({ input: { view }, resolve }) => resolve(view.legalMoves[n % view.legalMoves.length])),
    botFails: () => bot.calls.pop()?.reject(new Error('bot')),
    store: () => endWrite(true, 'resolve'),
    lose: () => endWrite(false, 'reject'),
    landButFail: () => endWrite(true, 'reject'),
    setBot: (n) => world.table.setBot(n % 3, n % 2 ? bot : null),
    restore(n) {
      world.table.close();
      expect(clock.timers.size).toBe(0);
      endWrite(n % 2, 'resolve');
      world.table = open();
    },
  };
  return world;
}

test('no interleaving loses or doubles a move, strands a send, stalls the table or leaks a timer', async () => {
  let acknowledged = 0;
  await fc.assert(
    fc.asyncProperty(script, async (steps) => {
      const world = stage();
      let shown = [];
      for (const [action, n] of steps) {
        await world.actions[action](n);
        if (n % 4) await flush();
        const { moves } = world.table.save();
        expect(moves.slice(0, shown.length)).toEqual(shown);
        expect(world.stored?.moves.slice(0, moves.length) ?? []).toEqual(moves);
        shown = moves;
      }

      world.automatic = true;
      world.actions.store();
      await world.clock.advance(100_000_000);
      expect(world.table.spectator().getSnapshot().view.phase).toBe('victory');
      await world.table.settled();
      world.table.close();
      expect([world.unsettled, world.overlaps, world.clock.timers.size]).toEqual([0, 0, 0]);
      for (const { move, at } of world.acknowledged) expect(world.stored.moves[at]).toEqual(move);
      expect(new Set(world.acknowledged.map(({ at }) => at)).size).toBe(world.acknowledged.length);
      acknowledged += world.acknowledged.length;
    }),
    { seed: 2026, numRuns: 100 },
  );
  expect(acknowledged).toBeGreaterThan(100);
});
