import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { makeRecord } from '@gringo/core';
import { paced, sharedDevice } from '@gringo/headless';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { bid, discard, everyonePlaces, place, refusal, reveal } from '../../core/test/play.js';
import { openTable } from './fakes.js';

function watch({ viewer = 0, pacing = {}, after = [], rules, ...options } = {}) {
  const opened = openTable({ restore: makeRecord({ players: 3, seed: 1, rules }, after), ...options });
  const live = opened.table.seat(viewer);
  const slow = paced(live, { pause: 100, linger: 1000, clock: opened.clock, ...pacing });
  const heard = [];
  const { unsubscribe } = slow.subscribe(({ view }) => heard.push(view.moveCount));
  const play = (...moves) => moves.map((move) => opened.table.seat(move.seat).send(move));
  return { ...opened, live, slow, heard, unsubscribe, play, now: slow.getSnapshot };
}
const days = everyonePlaces(3);
const winsRound = [...days, bid(0, 3), reveal(0, 0), reveal(0, 1), reveal(0, 2)];

test('a burst comes through one change at a time, and ends on the very snapshot of the source', async () => {
  const { play, heard, clock, now, live } = watch();
  play(...days);
  await clock.advance(99);
  expect(heard).toEqual([1]);
  await clock.advance(1);
  expect(heard).toEqual([1, 2]);
  await clock.advance(1000);
  expect([heard, clock.timers.size]).toEqual([[1, 2, 3], 0]);
  expect(now()).toBe(live.getSnapshot());
});

test('a view that is behind offers no move and no deadline, and takes no move', async () => {
  const { play, now, slow, moves } = watch({ viewer: 1, turnTimeout: 60_000 });
  play(place(0));
  expect(now().view.legalMoves).toHaveLength(2);
  play(place(1), place(2), place(0));
  expect(now()).toMatchObject({ behind: true, deadline: null, view: { moveCount: 1, legalMoves: [] } });
  expect(await slow.send(place(1))).toEqual(refusal('stale-move'));
  expect(moves()).toHaveLength(4);
});

test("a round's outcome lingers, without withholding the viewer's moves", async () => {
  const { play, now, clock, live } = watch({ after: winsRound.slice(0, -1) });
  play(winsRound.at(-1));
  await clock.advance(999);
  expect(now()).toEqual({ ...live.getSnapshot(), lingering: true });
  await clock.advance(1);
  expect(now()).toBe(live.getSnapshot());
});

test('meeting a Night takes half the linger, and going out twice', async () => {
  const fails = [...everyonePlaces(3, 'night'), bid(0, 3), reveal(0, 0)];
  const lastCard = [...days, bid(0, 3), reveal(0, 0)];
  const pauses = [];
  // Which card the blind pick takes is the shuffle's affair, so one of the two picks leaves the Night.
  for (const index of [0, 1]) {
    const { play, clock, live, slow } = watch({ rules: { days: 1 }, after: fails.slice(0, -1) });
    const pause = () => [...clock.timers][0].due - clock.now();
    play(fails.at(-1));
    expect([pause(), slow.getSnapshot().lingering]).toEqual([500, true]);
    play(discard(1, index));
    if (live.getSnapshot().view.hand.night === 0) continue;
    play(place(0, 'night'), ...lastCard.slice(1));
    slow.skip();
    play(discard(1, 0));
    pauses.push(pause());
  }
  expect(pauses).toEqual([2000]);
});

test("the viewer's own moves show at once", async () => {
  const { slow, heard } = watch({ after: winsRound.slice(0, 4) });
  for (const move of winsRound.slice(4)) await slow.send(move);
  expect(heard).toEqual([5, 6, 7]);
});

test.each([
  ['skip()', ({ slow }) => slow.skip()],
  ['closing', ({ table }) => table.close()],
  ['the last unsubscribe', ({ unsubscribe }) => unsubscribe()],
])('%s catches up, and leaves no timer', (_, act) => {
  const watched = watch();
  watched.play(...winsRound);
  act(watched);
  expect(watched.now()).toBe(watched.live.getSnapshot());
  expect(watched.clock.timers.size).toBe(0);
});

test('it paces before the first listener, rests after the last, and resumes with the next', async () => {
  const { table, clock } = openTable();
  const slow = paced(table.spectator(), { clock });
  const play = (...seats) => seats.map((seat) => table.seat(seat).send(place(seat)));
  const count = () => slow.getSnapshot().view.moveCount;
  play(0, 1);
  expect(count()).toBe(1);
  slow.subscribe(() => {}).unsubscribe();
  play(2, 0);
  expect([count(), clock.timers.size]).toEqual([4, 0]);
  slow.subscribe(() => {});
  play(1, 2);
  expect(count()).toBe(5);
});

test.each([
  [10_200, 1],
  [10_199, 3],
])('with %i ms on their own clock, the viewer sees move %i of a burst', (turnTimeout, seen) => {
  const { play, now } = watch({ turnTimeout });
  play(...days);
  expect(now().view.moveCount).toBe(seen);
});

test.each([
  [0, 1],
  [1, 3],
])("the viewer's clock is read in the host's time: %i ms ahead, they see move %i", (clockOffset, seen) => {
  const { table, clock } = openTable({ turnTimeout: 10_200 });
  const seat = table.seat(0);
  const slow = paced(
    { ...seat, subscribe: (listener) => seat.subscribe((each) => listener({ ...each, clockOffset })) },
    { pause: 100, clock },
  );
  for (const move of days) table.seat(move.seat).send(move);
  expect(slow.getSnapshot().view.moveCount).toBe(seen);
});

test("the viewer's resignation shows at once, and another's waits its turn", async () => {
  const { play, now, table } = watch({ players: 4, restore: undefined });
  play(place(0), place(1));
  await table.resign(3);
  expect(now().view.moveCount).toBe(1);
  await table.resign(0);
  expect(now().events.at(-1)).toEqual({ type: 'playerResigned', seat: 0 });
});

test('each change that has waited is shown as the source gave it', async () => {
  const { play, slow, live, clock } = watch({ viewer: 1 });
  const [given, shown] = [[], []];
  live.subscribe(({ events, view }) => given.push([events, view.players]));
  slow.subscribe(({ events, view, lingering }) => lingering || shown.push([events, view.players]));
  play(...winsRound, place(0));
  await clock.advance(10_000);
  const distinct = (list) => [...new Set(list.map((each) => JSON.stringify(each)))];
  expect(distinct(shown)).toEqual(distinct(given.toSpliced(6, 1)));
});

test('ten times the backlog takes about ten times the memory', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const heap = () => collect() ?? process.memoryUsage().heapUsed;
  const memoryOf = (moves) => {
    const { table, clock } = openTable();
    const first = table.spectator().getSnapshot();
    const events = Array.from({ length: moves }, () => ({ type: 'passed', seat: 0 }));
    const before = heap();
    const kept = Array.from({ length: 10 }, () => {
      let tell;
      const subscribe = (listener) => {
        tell = listener;
        return { unsubscribe() {} };
      };
      const slow = paced({ ...table.spectator(), subscribe }, { clock });
      for (let count = 1; count <= moves; count++)
        tell({ ...first, view: structuredClone(first.view), events: events.slice(0, count) });
      return slow;
    });
    return (heap() - before) / kept.length;
  };
  memoryOf(200);
  const ratio = memoryOf(2000) / memoryOf(200);
  expect(ratio).toBeLessThan(13);
});

test("another player's short clock hurries nobody", () => {
  const { play, now } = watch({ turnTimeout: 500 });
  play(place(0), place(1));
  expect(now().view.moveCount).toBe(1);
});

test('a send ends the lingering even if it is refused', async () => {
  const { play, slow, now, live } = watch({ after: winsRound.slice(0, -1) });
  play(winsRound.at(-1));
  expect(await slow.send(bid(0, 1))).toEqual(refusal('must-place-first'));
  expect(now()).toBe(live.getSnapshot());
});

test('next() ends one pause only', () => {
  const { play, slow, heard } = watch();
  play(...days);
  slow.next();
  expect(heard).toEqual([1, 2]);
});

test('with no pause between moves, those that waited behind an outcome all follow it', async () => {
  const { play, heard, clock } = watch({ after: winsRound.slice(0, -1), pacing: { pause: 0 } });
  play(winsRound.at(-1), ...days);
  await clock.advance(1000);
  expect(heard.slice(-4)).toEqual([7, 8, 9, 10]);
});

test('pace 0 passes each change on as it is', () => {
  const { play, heard, now, live, clock } = watch({ pacing: { pace: 0 } });
  play(...winsRound);
  expect([heard, clock.timers.size]).toEqual([[1, 2, 3, 4, 5, 6, 7], 0]);
  expect(now()).toBe(live.getSnapshot());
});

test('on a shared device no hand outlasts its turn, and nobody is called to a view that is behind', async () => {
  const { table, clock } = openTable();
  const device = paced(sharedDevice(table, [0, 2]), { pause: 100, clock });
  device.show();
  expect(device.getSnapshot().view.viewer).toBe(0);
  for (const seat of [0, 1]) table.seat(seat).send(place(seat));
  expect(device.getSnapshot()).toMatchObject({ view: { hand: null, moveCount: 1 } });
  await clock.advance(100);
  expect(device.getSnapshot().waitingFor).toBe(2);
  table.seat(2).send(place(2));
  expect(device.getSnapshot()).not.toHaveProperty('waitingFor');
  await clock.advance(100);
  device.show();
  table.seat(0).send(place(0));
  expect(device.getSnapshot().view.hand).toBeNull();
});

test.each([
  [() => paced(openTable().table), /needs a connection/],
  [() => paced(openTable().table.seat(0), 500), /must be an object/],
  [() => paced(openTable().table.seat(0), { pace: -1 }), /pace must/],
  [() => paced(openTable().table.seat(0), { reserve: '1s' }), /reserve must/],
])('wrong arguments are named: %#', (make, message) => {
  expect(make).toThrow(message);
});

test('it bundles without xstate or the rules', () => {
  const root = fileURLToPath(new URL('../../..', import.meta.url));
  const { metafile } = buildSync({
    stdin: { contents: "export { paced } from '@gringo/headless';", resolveDir: root },
    tsconfig: `${root}/tsconfig.json`,
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).join();
  expect(used).toContain('paced.ts');
  expect(used).not.toMatch(/xstate|\/(rules|flow|table)\//);
});
