import { afterAll, expect, test } from 'vitest';
import { createOnlineTable, lookAtTable, newToken } from '../src/client/index.js';
import { joinAs, newTable, rawRoom, seatTwo, serverFor, soon, startGame } from './clients.js';

const [{ url, stop }, hasty] = await Promise.all([
  serverFor({ AWAY_MS: '600000' }),
  serverFor({ AWAY_MS: '50' }),
]);
afterAll(() => Promise.all([stop(), hasty.stop()]));

const namesAt = (client) => client.lobby().seats.map(({ name }) => name);

test('a table can be looked at without taking a seat', async () => {
  const creator = newTable({ seats: 3, penalty: 'skull', turnTimeout: 30_000 });
  const gameId = await createOnlineTable(url, creator);
  expect(await lookAtTable(url, gameId)).toEqual({
    stage: 'waiting',
    seat: null,
    level: 'easy',
    penalty: 'skull',
    turnTimeout: 30_000,
    seats: [
      { continent: 'south-america', name: 'North', holder: 'person' },
      { continent: 'europe', name: null, holder: 'free' },
      { continent: 'asia', name: null, holder: 'free' },
    ],
  });
  const started = await startGame(url, { seats: 3 });
  expect(await lookAtTable(url, started.gameId, started.players[1].guest.token)).toMatchObject({
    stage: 'playing',
    seat: 1,
    turnTimeout: 60_000,
    seats: [{}, {}, { holder: 'bot' }],
  });
});

test('guests who arrive together get different seats and names', async () => {
  const creator = newTable({ seats: 3 });
  const gameId = await createOnlineTable(url, creator);
  const guests = await Promise.all(
    [1, 2, 3].map(() => joinAs(url, gameId, { token: newToken(), name: 'North' })),
  );
  expect(guests.map((guest) => guest.lobby().seat).sort()).toEqual([1, 2, null]);
  expect(namesAt(await joinAs(url, gameId, creator))).toEqual(['North', 'North 2', 'North 3']);
});

test('while the creator is only away, a guest can neither start nor free a seat', async () => {
  const {
    players: [creator, guest],
  } = await seatTwo(url);
  creator.leave();
  await soon(() => expect(guest.lobby().seats[0].holder).toBe('away'));
  expect(guest.lobby()).toMatchObject({ mayStart: false, isHostGone: false });
  guest.start();
  guest.freeSeat(0);
  // The room takes these in order, so by the time the last has worked, the others have been ignored.
  guest.freeSeat(1);
  await soon(() => expect(guest.lobby().seat).toBeNull());
  expect([guest.lobby().started, namesAt(guest)]).toEqual([false, ['North', null]]);
});

test('once the creator has gone, everyone is told and a guest may start', async () => {
  const {
    gameId,
    players: [creator, guest],
  } = await seatTwo(hasty.url);
  const watcher = await joinAs(hasty.url, gameId, { token: newToken() });
  creator.leave();
  await soon(() => expect(watcher.lobby()).toMatchObject({ isHostGone: true, mayStart: false }));
  const back = await joinAs(hasty.url, gameId, creator.guest);
  await soon(() => expect(guest.lobby()).toMatchObject({ isHostGone: false, mayStart: false }));
  back.leave();
  await soon(() => expect(guest.lobby()).toMatchObject({ isHostGone: true, mayStart: true }));
  guest.start();
  await soon(() => expect(watcher.view()?.moveCount).toBe(1));
});

test('the creator frees a seat, and a watcher takes it', async () => {
  const {
    gameId,
    players: [creator, guest],
  } = await seatTwo(url);
  const watcher = await joinAs(url, gameId, { token: newToken() });
  creator.freeSeat(1);
  await soon(() => expect(guest.lobby().seat).toBeNull());
  watcher.sit('West');
  await soon(() => expect(namesAt(creator)).toEqual(['North', 'West']));
  creator.start();
  await soon(() => expect([watcher.view()?.viewer, guest.view()?.viewer]).toEqual([1, 'spectator']));
});

test('when the creator leaves, the next person is the host, whoever gets the first seat', async () => {
  const {
    gameId,
    players: [creator, guest],
  } = await seatTwo(url);
  creator.freeSeat(0);
  await soon(() => expect(guest.lobby()).toMatchObject({ host: 1, mayStart: true }));
  const newcomer = await joinAs(url, gameId, { token: newToken(), name: '' });
  expect(newcomer.lobby()).toMatchObject({ seat: 0, host: 1, mayStart: false });
  expect(namesAt(newcomer)).toEqual([null, 'South']);
});

test('no seat changes hands after the start', async () => {
  const { gameId, players } = await startGame(url, { seats: 3 });
  const { room, heard } = await rawRoom(url, gameId, { token: newToken() });
  room.send('sit', 'West');
  room.send('wire', '{"type":"hello","version":1}');
  players[1].freeSeat(1);
  await soon(() => expect(heard.some(([type]) => type === 'wire')).toBe(true));
  await players[1].send({ type: 'pass' });
  expect((await lookAtTable(url, gameId)).seats.map(({ holder }) => holder)).toEqual([
    'person',
    'person',
    'bot',
  ]);
});
