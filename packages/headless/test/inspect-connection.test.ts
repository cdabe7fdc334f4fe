import { createGame, inspectGame } from '@gringo/core';
import { createTable, inspectConnection } from '@gringo/headless';
import { expect, test } from 'vitest';
import { place } from '../../core/test/play.js';
import { forAllMixedGames } from '../../core/test/variants.js';
import { flush, join } from './fakes.js';

function recorder() {
  const snapshots = [];
  return { snapshots, inspect: ({ snapshot }) => snapshot && snapshots.push(snapshot) };
}

test('a connection shows the states, views and events that the real actor does', () => {
  forAllMixedGames(25, ({ options, steps }) => {
    const [real, told] = [recorder(), recorder()];
    const game = inspectGame(1, real.inspect, createGame(options));
    const table = createTable(options);
    inspectConnection(table.seat(1), told.inspect);
    for (const { action } of steps) {
      game.send(action);
      void (action.type === 'resign' ? table.resign(action.seat) : table.seat(action.seat).send(action));
    }
    expect(told.snapshots).toEqual(real.snapshots);
    expect(told.snapshots.at(-1).status).toBe('done');
  });
});

test('a remote one is shown from where it stands, without secrets, until it is stopped', async () => {
  const { table, remote } = await join({ viewer: 2 });
  await table.seat(0).send(place(0));
  await flush();
  const messages = [];
  const stop = inspectConnection(remote, { next: (message) => messages.push(message) });
  await table.seat(1).send(place(1, 'night'));
  await flush();
  stop();
  await table.seat(2).send(place(2));
  await flush();
  expect(messages.filter(({ type }) => type === '@xstate.event').map(({ event }) => event)).toEqual([
    { type: 'xstate.init' },
    { type: 'place', seat: 1, face: null },
  ]);
});
