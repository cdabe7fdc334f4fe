import { paced } from '@gringo/headless';
import { expect, test } from 'vitest';
import { place, refusal } from '../../core/test/play.js';
import { firstMoveBot, flush, join } from './fakes.js';

async function withStandIn(options) {
  const joined = await join({ botDelay: 1000, bots: { 2: firstMoveBot }, ...options });
  joined.table.setBot(0, firstMoveBot, { standIn: true });
  await flush();
  return joined;
}

test('everyone is told of a stand-in, who stays among the bots', async () => {
  const { table, remote } = await withStandIn({ announce: true });
  for (const connection of [table.spectator(), remote]) {
    expect(connection.getSnapshot()).toMatchObject({ standIns: [0], bots: [0, 2] });
  }
  expect(table.spectator()).not.toHaveProperty('takeBack');
});

test.each([
  ['takeBack', ({ local }) => local.takeBack(), []],
  ['takeBack through paced', ({ local }) => paced(local).takeBack(), []],
  ['takeBack over the wire', ({ remote }) => remote.takeBack(), []],
  ['a move', ({ remote }) => remote.send(place(0, 'night')), [place(0, 'night')]],
])('%s returns the seat', async (_, act, expected) => {
  const joined = await withStandIn();
  expect(await act(joined)).toEqual({ ok: true });
  await joined.clock.advance(5000);
  expect(joined.remote.getSnapshot()).not.toHaveProperty('standIns');
  expect(joined.moves()).toEqual(expected);
});

test("a refused move does not, and takeBack leaves a bot's own seat alone", async () => {
  const { table, local } = await withStandIn({ announce: true });
  expect(await local.send({ type: 'pass' })).toEqual(refusal('wrong-phase'));
  await table.seat(2).takeBack();
  expect(local.getSnapshot()).toMatchObject({ standIns: [0], bots: [0, 2] });
});
