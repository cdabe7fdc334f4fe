import { expect, test } from 'vitest';
import { createTable, guestAt, seatTwo, siteFor, startGame, stayFor } from './guests.js';

const holders = ({ seats }) => seats.map(({ holder }) => holder);

test('a table can be looked at without taking a seat, and tells nobody a key or its hash', async () => {
  const site = await siteFor({ TURN_TIMEOUT_MS: '45000' });
  const north = await createTable(site, { seats: 3, penalty: 'skull' });
  const seen = await guestAt(site, north.id).look();
  expect(seen).toMatchObject({
    stage: 'waiting',
    seat: null,
    level: 'easy',
    penalty: 'skull',
    turnTimeout: 45_000,
  });
  expect(holders(await north.look())).toEqual(['present', 'free', 'free']);
  expect(JSON.stringify([seen, await north.send('start')])).not.toMatch(/[0-9a-f]{32}/);
});

test('guests who arrive together, at two processes, get different seats and names', async () => {
  const first = await siteFor();
  const sites = [first, await siteFor(first.settings)];
  const { id } = await createTable(first, { seats: 5 });
  const lobbies = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((each) => guestAt(sites[each % 2], id).send('sit', { name: 'North' })),
  );
  expect(lobbies.map(({ seat }) => seat).sort()).toEqual([1, 2, 3, 4, null, null]);
  const { seats } = await guestAt(first, id).look();
  expect(seats.map(({ name }) => name)).toEqual(['North', 'North 2', 'North 3', 'North 4', 'North 5']);
});

test('a guest may start or free a seat only once the creator has gone', async () => {
  const [, south] = await seatTwo(await siteFor());
  await stayFor(14_000, [south]);
  await south.send('free-seat', { seat: 0 });
  const early = await south.send('start');
  expect([early.stage, early.isHostGone, holders(early)]).toEqual(['waiting', false, ['away', 'present']]);
  await stayFor(2000, [south]);
  expect(await south.look()).toMatchObject({ isHostGone: true, mayStart: true });
  expect((await south.send('start')).stage).toBe('playing');
  expect((await south.snapshot()).standIns).toEqual([0]);
});

test('the creator frees a seat, and a watcher takes it', async () => {
  const site = await siteFor();
  const [north, south] = await seatTwo(site);
  const watcher = guestAt(site, north.id);
  expect((await watcher.send('start')).stage).toBe('waiting');
  expect((await watcher.send('sit', { name: 'West' })).seat).toBe(null);
  await north.send('free-seat', { seat: 1 });
  expect((await watcher.send('sit', { name: 'West' })).seat).toBe(1);
  expect((await south.look()).seat).toBe(null);
});

test('when the creator leaves, the next person is the host, whoever gets the first seat', async () => {
  const site = await siteFor();
  const [north, south] = await seatTwo(site);
  await north.send('free-seat', { seat: 0 });
  const newcomer = await guestAt(site, north.id).send('sit', { name: 'West' });
  expect(newcomer).toMatchObject({ seat: 0, host: 1, mayStart: false });
  expect((await south.look()).mayStart).toBe(true);
});

test('no seat changes hands during a game, and a repeated start deals no other', async () => {
  const site = await siteFor();
  const [north, south] = await startGame(site, { seats: 3 });
  const before = await north.look();
  await north.send('free-seat', { seat: 1 });
  await south.send('free-seat', { seat: 1 });
  await guestAt(site, north.id).send('sit', { name: 'West' });
  expect(await north.send('start')).toEqual(before);
  expect(holders(before)).toEqual(['present', 'present', 'bot']);
});
