import { eventsFor, parseRecord, replay, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { expect, test } from 'vitest';
import {
  bid,
  discard,
  everyonePlaces,
  pass,
  place,
  randomInts,
  reveal,
  seats,
} from '../../core/test/play.js';
import { forAllMixedGames, resigns } from '../../core/test/variants.js';
import { fakeClock, flush, join } from './fakes.js';

const actAt = (table, action) =>
  action.type === 'resign' ? table.resign(action.seat) : table.seat(action.seat).send(action);

test('a table and its inspected chart agree with applyMove and resign, in games that mix every variant', () => {
  forAllMixedGames(40, ({ options, steps, record }) => {
    const reports = [];
    let charted;
    const hear = ({ state, events }) => reports.push({ state, events });
    const inspect = ({ snapshot }) => {
      if (snapshot) charted = { ...snapshot.context, happened: undefined };
    };
    const table = createTable({ ...options, onMove: hear, onResign: hear, inspect, inspectAs: 0 });
    for (const { action, after } of steps) {
      actAt(table, action);
      const expected = JSON.stringify(viewFor(after, 0));
      expect([table.seat(0).getSnapshot().view, charted].map((view) => JSON.stringify(view))).toEqual([
        expected,
        expected,
      ]);
    }
    expect(reports).toEqual(steps.map(({ after, events }) => ({ state: after, events })));
    expect(table.save()).toEqual(record);
  });
});

test('with time-outs, stand-ins, autoPlay, failed writes and restarts, a game ends, and replays as it was seen', async () => {
  const variants = [];
  forAllMixedGames(60, ({ options }) => void variants.push(options));
  const seen = new Set();
  for (const [luck, options] of variants.entries()) {
    const random = randomInts(luck);
    const anyMove = ({ view }) => view.legalMoves[random(Math.min(view.legalMoves.length, 4))];
    const [clock, errors] = [fakeClock(), []];
    const settings = { announce: true, resignAfter: [undefined, 2, 3][luck % 3], autoPlay: luck % 2 === 0 };
    let stored;
    const open = () =>
      createTable({
        ...options,
        ...settings,
        restore: stored && parseRecord(stored).record,
        clock,
        turnTimeout: 2000,
        onError: (error) => error === 'away' || errors.push(error),
        persist(record) {
          if (random(15) === 0) throw 'away';
          stored = JSON.stringify(record);
        },
      });
    let table = open();
    const now = () => table.spectator().getSnapshot();
    for (let step = 0; now().view.winner === null; step++) {
      expect(step, 'The game is stuck.').toBeLessThan(2000);
      const [dice, anySeat, seat] = [random(50), random(options.players.length), now().view.toAct.at(-1)];
      if (dice === 0) void table.resign(anySeat);
      else if (dice < 4) table.setBot(anySeat, dice === 1 ? anyMove : null, { standIn: true });
      else if (dice < 14) await clock.advance(2000);
      else if (dice > 14) void table.seat(seat).send(anyMove(table.seat(seat).getSnapshot()));
      else {
        table.close();
        table = open();
      }
      await flush();
    }
    const { state, events } = replay(parseRecord(stored).record);
    for (const seat of seats(options.players.length)) {
      const { view, events: log } = table.seat(seat).getSnapshot();
      expect([view, log]).toEqual([viewFor(state, seat), eventsFor(events, seat)]);
    }
    expect([JSON.stringify(table.save()), errors, clock.timers.size]).toEqual([stored, [], 0]);
    for (const { type } of events) seen.add(type);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['timeRanOut', 'botStoodIn', 'playerResigned', 'cardLost']),
  );
});

const skull = { rules: { penalty: 'skull' } };
const metOwnNight = [...everyonePlaces(3, 'night'), bid(0, 3), reveal(0, 0)];
const TIME_OUT = { type: 'time-out' };

/** Each gives one of two games that differ only in a secret of seat 0. */
const TWINS = {
  'the card chosen under Skull': (twin) => [skull, [...metOwnNight, discard(0, twin), ...everyonePlaces(3)]],
  'the card that the clock places or gives up': (twin) => [
    {
      ...skull,
      seed: twin,
      startPosition: [twin ? { days: 1, nights: 1 } : { days: 0, nights: 2 }],
      rules: { ...skull.rules, nights: 2 },
    },
    [...metOwnNight, TIME_OUT, TIME_OUT],
  ],
  'a start position': (twin) => [
    { startPosition: [twin ? { days: 2 } : { nights: 0 }] },
    [...everyonePlaces(3), bid(0, 1), pass(1), pass(2)],
  ],
  'a resigned hand and stack': (twin) => [
    {},
    [place(0, twin ? 'night' : 'day'), resigns(0), place(1), place(2), bid(1, 1), pass(2)],
  ],
};

test.each(Object.keys(TWINS))('twin games that differ in %s are byte-identical on the wire', async (name) => {
  async function trafficOf(viewer, twin) {
    const [game, actions] = TWINS[name](twin);
    const autoPlay = !actions.some(({ type }) => type === 'reveal');
    const settings = { announce: true, allowResign: true, turnTimeout: 10, autoPlay };
    const { table, clock, host, remote } = await join({ viewer, ...settings, ...game });
    for (const action of actions) {
      for (const wrong of [discard(2, 9), { type: 'discard', index: 9 }]) await remote.send(wrong);
      if (action === TIME_OUT) await clock.advance(10);
      else expect(await actAt(table, action)).toEqual({ ok: true });
    }
    return host.sent;
  }
  for (const viewer of [1, 2, 'spectator']) {
    expect(await trafficOf(viewer, 1)).toEqual(await trafficOf(viewer, 0));
  }
  expect(await trafficOf(0, 1)).not.toEqual(await trafficOf(0, 0));
});
