import { Client } from 'colyseus.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createOnlineTable, lookAtTable, newToken } from '../src/client/index.js';
import { day, joinAs, newTable, post, roundTrip, serverFor, soon, startGame } from './clients.js';

const [{ url, stop, storedText }, hasty] = await Promise.all([
  serverFor({ AWAY_MS: '600000' }),
  serverFor({ AWAY_MS: '50' }),
]);
afterAll(() => Promise.all([stop(), hasty.stop()]));

const typesSeenBy = (client) => client.snapshot().events.map(({ type }) => type);

async function resign(player) {
  expect(await player.state.connection.resign()).toEqual({ ok: true });
}

describe('a rematch', () => {
  const expectGame = (players, gameNumber) =>
    soon(() => {
      for (const player of players)
        expect([player.lobby().gameNumber, player.view()?.moveCount, player.view()?.winner]).toEqual([
          gameNumber,
          0,
          null,
        ]);
    });

  test('waits for everyone, keeps the people and the choices, and counts the wins', async () => {
    const { gameId, players } = await startGame(url, { penalty: 'skull', turnTimeout: 90_000 });
    const watcher = await joinAs(url, gameId, { token: newToken() });
    const seeds = new Set();
    for (const [game, loser] of [0, 0, 1].entries()) {
      await resign(players[loser]);
      const stored = JSON.parse(storedText(gameId));
      expect(stored.resignations).toEqual([{ seat: loser, at: 0 }]);
      expect((await lookAtTable(url, gameId)).stage).toBe('over');
      seeds.add(stored.options.seed);
      players[0].askForRematch();
      await soon(() => expect(watcher.lobby().seats.map((seat) => seat.wantsRematch)).toEqual([true, false]));
      expect(watcher.lobby().gameNumber).toBe(game + 1);
      players[1].askForRematch();
      await expectGame([...players, watcher], game + 2);
      expect(watcher.view().toAct).toEqual([1 - loser]);
    }
    expect(seeds.size).toBe(3);
    expect(players[1].lobby()).toMatchObject({
      seat: 1,
      turnTimeout: 90_000,
      seats: [
        { name: 'North', wins: 1 },
        { name: 'South', wins: 2 },
      ],
    });
    expect(players[1].view().rules.penalty).toBe('skull');
  });

  test('cannot be asked for during a game or by a spectator, and can be started without an answer', async () => {
    const { gameId, players } = await startGame(url);
    const watcher = await joinAs(url, gameId, { token: newToken() });
    for (const player of players) player.askForRematch();
    players[0].startRematch();
    await Promise.all(players.map(roundTrip));
    await resign(players[0]);
    watcher.askForRematch();
    for (const client of [watcher, players[0]]) client.startRematch();
    await Promise.all([watcher, players[0]].map(roundTrip));
    expect([(await lookAtTable(url, gameId)).stage, watcher.lobby().gameNumber]).toEqual(['over', 1]);
    players[1].askForRematch();
    players[1].startRematch();
    await expectGame(players, 2);
  });

  test('does not wait for someone who has gone', async () => {
    const { players } = await startGame(hasty.url);
    await resign(players[1]);
    players[0].askForRematch();
    players[1].leave();
    await expectGame([players[0]], 2);
  });

  test('does not wait for a client of the first release, which cannot ask', async () => {
    const { gameId, players } = await startGame(url);
    const reservation = await (await post(`${url}/tables/${gameId}/join`, players[1].guest)).json();
    const room = await new Client(url).consumeSeatReservation(reservation);
    room.onMessage('*', () => {});
    onTestFinished(() => room.connection.close());
    players[1].leave();
    await resign(players[0]);
    players[0].askForRematch();
    await expectGame([players[0]], 2);
  });
});

test("a table with Skull's penalty refuses a client of the first release, with a reason and no seat", async () => {
  const gameId = await createOnlineTable(url, newTable({ penalty: 'skull' }));
  const response = await post(`${url}/tables/${gameId}/join`, { token: newToken(), name: 'South' });
  expect(await response.json()).toEqual({
    code: 'bad-request',
    message: expect.stringMatching(/Skull's penalty.*Reload/),
  });
  expect((await lookAtTable(url, gameId)).seats[1].holder).toBe('free');
});

describe('a stand-in', () => {
  test('plays for someone who has gone, in sight of all, and hands the seat back', async () => {
    const { gameId, players } = await startGame(hasty.url);
    players[0].leave();
    await soon(() => expect(players[1].view().moveCount).toBe(1));
    expect([players[1].lobby().seats[0].hasStandIn, players[1].snapshot().bots]).toEqual([true, [0]]);
    const back = await joinAs(hasty.url, gameId, players[0].guest);
    for (const client of [back, players[1]])
      expect(client.snapshot().events).toContainEqual({ type: 'botStoodIn', seat: 0 });
    await players[1].send(day);
    await soon(() => expect(back.view()).toMatchObject({ moveCount: 2, toAct: [0] }));
    expect([back.lobby().seats[0].hasStandIn, back.snapshot().bots]).toEqual([false, []]);
  });

  test.each([
    ['says that they are back', (player) => player.takeSeatBack()],
    ['tries a move', roundTrip],
  ])('comes after two time-outs in a row, until the player %s', async (_, act) => {
    const {
      gameId,
      players: [player, other],
    } = await startGame(url, { turnTimeout: 1000 });
    const watcher = await joinAs(url, gameId, { token: newToken() });
    const movesFor = (seat) =>
      watcher
        .snapshot()
        .events.filter((event) => event.seat === seat && /timeRanOut|botStoodIn/.test(event.type));
    let answered = 0;
    await soon(() => {
      // The other person is always there, though too slow, and so gets no stand-in.
      if (movesFor(1).length > answered) other.takeSeatBack();
      answered = movesFor(1).length;
      expect(movesFor(0).length).toBeGreaterThan(2);
    });
    expect(
      movesFor(0)
        .slice(0, 3)
        .map(({ type }) => type),
    ).toEqual(['timeRanOut', 'timeRanOut', 'botStoodIn']);
    expect(player.lobby().seats.map(({ hasStandIn }) => hasStandIn)).toEqual([true, false]);
    await act(player);
    await soon(() => expect(watcher.lobby().seats[0].hasStandIn).toBe(false));
  });
});

test("the inspector gets each client's own view, through a resignation and a rematch", async () => {
  const { gameId, players } = await startGame(url);
  const clients = [...players, await joinAs(url, gameId, { token: newToken() })];
  const heard = clients.map((client) => {
    const messages = [];
    client.inspect((message) => messages.push(message));
    return messages;
  });
  const expectOwnViews = () =>
    soon(() =>
      expect(heard.map((messages) => messages.at(-1)?.snapshot.context)).toEqual(
        clients.map((client) => client.view() ?? 'a view'),
      ),
    );
  await expectOwnViews();
  expect(heard[0][0].actorRef.logic.config.states).toHaveProperty('auction');
  expect(heard[0][0].actorRef.getSnapshot().context.viewer).toBe(0);

  await players[0].send({ ...day, face: 'night' });
  await resign(players[1]);
  await soon(() => expect(clients.every((client) => typesSeenBy(client).includes('gameWon'))).toBe(true));
  await expectOwnViews();
  const faces = heard.map((messages) => messages.find(({ event }) => event?.type === 'place').event.face);
  expect(faces).toEqual(['night', null, null]);
  expect(JSON.stringify(heard)).not.toContain(JSON.parse(storedText(gameId)).options.seed);

  for (const player of players) player.askForRematch();
  await soon(() => expect(clients.map((client) => client.view()?.winner)).toEqual([null, null, null]));
  await expectOwnViews();
});
