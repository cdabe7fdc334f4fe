import { describe, expect, test } from 'vitest';
import { createTable, DAY, guestAt, siteFor, skipTime, startGame, stayFor } from './guests.js';

const LONG_TURNS = { turnTimeout: 3_600_000 };
const column = ({ seats }, key) => seats.map((seat) => seat[key]);

describe('a rematch', () => {
  test('waits for everyone, keeps the people and the choices, counts the wins, and leaves each game whole', async () => {
    const site = await siteFor();
    const players = await startGame(site, { penalty: 'skull', turnTimeout: 90_000 });
    const watcher = guestAt(site, players[0].id);
    for (const [game, loser] of [0, 0, 1].entries()) {
      await players[loser].resign();
      const after = game + 1;
      const waiting = await players[0].send('rematch', { after });
      expect([waiting.stage, column(waiting, 'wantsRematch')]).toEqual(['over', [true, false]]);
      expect((await players[1].send('rematch', { after })).gameNumber).toBe(game + 2);
      for (const guest of [players[0], watcher]) await guest.send('stay');
      const { view } = await watcher.snapshot();
      expect([view.toAct, view.rules.penalty]).toEqual([[1 - loser], 'skull']);
    }
    const lobby = await players[1].look();
    expect([column(lobby, 'name'), column(lobby, 'wins')]).toEqual([
      ['North', 'South'],
      [1, 2],
    ]);
    const records = await Promise.all(lobby.played.map(({ id }) => players[1].review(id)));
    expect(records.map(({ resignations }) => resignations[0].seat)).toEqual([0, 0, 1]);
    expect(new Set(records.map(({ options }) => options.seed)).size).toBe(3);
    expect((await watcher.look()).played).toEqual([]);
    await expect(watcher.review(lobby.played[0].id)).rejects.toMatchObject({ status: 403 });
    await expect(players[1].review(lobby.game)).rejects.toMatchObject({ status: 403 });
  });

  test('cannot be asked for during a game, for an earlier one or by a spectator, and need not wait', async () => {
    const site = await siteFor();
    const [north, south] = await startGame(site);
    await south.send('rematch', { after: 1 });
    await north.resign();
    await south.send('rematch-now', { after: 0 });
    const lobby = await guestAt(site, north.id).send('rematch-now', { after: 1 });
    expect([lobby.stage, column(lobby, 'wantsRematch')]).toEqual(['over', [false, false]]);
    const answers = await Promise.all([north, south].map((guest) => guest.send('rematch-now', { after: 1 })));
    expect(answers.map(({ gameNumber }) => gameNumber)).toEqual([2, 2]);
    expect(answers[0].game).toBe(answers[1].game);
  });

  test('does not wait for someone who has gone, who later finds the finished game', async () => {
    const [north, south] = await startGame(await siteFor());
    await north.resign();
    await north.send('rematch', { after: 1 });
    await stayFor(14_000, [north]);
    expect((await north.look()).gameNumber).toBe(1);
    await stayFor(2000, [north]);
    const { gameNumber, played } = await south.look();
    expect([gameNumber, played]).toEqual([2, [{ id: expect.any(String), seat: 1, bots: [null, null] }]]);
    expect((await south.review(played[0].id)).resignations).toHaveLength(1);
  });

  test('keeps its votes through a restart, and waits for those whom the outage kept away', async () => {
    const site = await siteFor();
    const [north, south] = await startGame(site);
    await north.resign();
    await north.send('rematch', { after: 1 });
    await site.stop();
    skipTime(60_000);
    const restarted = await siteFor(site.settings);
    await guestAt(restarted, north.id).send('stay');
    expect(column(await north.through(restarted).send('stay'), 'wantsRematch')).toEqual([true, false]);
    expect((await south.through(restarted).send('rematch', { after: 1 })).gameNumber).toBe(2);
  });

  test("frees the seat of someone who leaves, and lets watchers take it, and then a bot's", async () => {
    const site = await siteFor();
    const north = await createTable(site, { seats: 3 });
    const [left, south, west, east] = [0, 1, 2, 3].map(() => guestAt(site, north.id));
    for (const guest of [left, south]) await guest.send('sit', { name: 'South' });
    await left.send('free-seat', { seat: 1 });
    await north.send('start');
    await north.resign();
    await south.resign();
    const freed = await south.send('free-seat', { seat: 2 });
    expect([column(freed, 'holder'), freed.played.length]).toEqual([['present', 'bot', 'free'], 1]);
    expect((await west.send('sit', { name: 'West' })).seat).toBe(2);
    expect(column(await east.send('sit', { name: 'East' }), 'wins')).toEqual([0, 0, 0]);
    for (const guest of [north, west, east]) await guest.send('rematch', { after: 1 });
    const { view, bots } = await east.snapshot();
    expect([view.viewer, column({ seats: view.players }, 'name'), bots]).toEqual([
      1,
      ['North', 'East', 'West'],
      [],
    ]);
  });

  test('does not deal in someone who was out and left before the end, unless they came back', async () => {
    const site = await siteFor();
    const north = await createTable(site, { seats: 4 });
    const [south, west, east] = [0, 1, 2].map(() => guestAt(site, north.id));
    for (const guest of [south, west, east]) await guest.send('sit', { name: '' });
    await north.send('start');
    for (const [index, guest] of [south, west].entries()) {
      await guest.send('stay');
      await guest.resign();
      expect((await guest.send('free-seat', { seat: index + 1 })).seat).toBe(index + 1);
    }
    await west.send('stay');
    await north.resign();
    const lobby = await south.look();
    expect([column(lobby, 'holder'), lobby.played.length]).toEqual([
      ['present', 'free', 'present', 'present'],
      1,
    ]);
  });

  test('starts at once, with a bot, when the last one whom it waits for leaves', async () => {
    const [north, south] = await startGame(await siteFor());
    await south.resign();
    await north.send('rematch', { after: 1 });
    const lobby = await south.send('free-seat', { seat: 1 });
    expect([lobby.gameNumber, column(lobby, 'holder')]).toEqual([2, ['present', 'bot']]);
  });
});

describe('a stand-in', () => {
  test('plays for someone who has gone, in sight of all, and hands the seat back', async () => {
    const [north, south] = await startGame(await siteFor());
    await stayFor(6000, [south]);
    expect(column(await south.look(), 'holder')).toEqual(['away', 'present']);
    expect((await south.snapshot()).view.moveCount).toBe(0);
    await stayFor(10_000, [south]);
    const { standIns, events } = await south.snapshot();
    expect(standIns).toEqual([0]);
    expect(events).toContainEqual({ type: 'botStoodIn', seat: 0 });
    await north.send('stay');
    expect((await south.snapshot()).standIns).toBeUndefined();
  });

  test('comes after two time-outs in a row, and stays although the page is open', async () => {
    const [north, south] = await startGame(await siteFor(), { turnTimeout: 4000 });
    await stayFor(4000, [north, south]);
    await south.move(DAY);
    expect((await south.snapshot()).standIns).toBeUndefined();
    await stayFor(4000, [north, south]);
    expect((await south.snapshot()).standIns).toEqual([0]);
    await stayFor(2000, [north, south]);
    expect((await south.snapshot()).standIns).toEqual([0]);
  });

  test.each([0, 1])(
    'does not play for a watcher when all have left, or when seat %i is the first back',
    async (first) => {
      const site = await siteFor();
      const players = await startGame(site);
      const watcher = guestAt(site, players[0].id);
      await stayFor(4000, [players[1]]);
      for (let minute = 0; minute < 3; minute++) {
        await stayFor(30_000, [watcher]);
        skipTime(30_000);
        expect(await watcher.snapshot()).toMatchObject({ view: { moveCount: 0 }, standIns: [0, 1] });
      }
      await players[first].send('stay');
      const { view, standIns } = await watcher.snapshot();
      expect([view.moveCount, standIns]).toEqual([0, undefined]);
    },
  );

  test('does not come because of an outage', async () => {
    const [north, south] = await startGame(await siteFor(), LONG_TURNS);
    skipTime(600_000);
    await south.send('stay');
    await stayFor(10_000, [south]);
    await stayFor(20_000, [north, south]);
    expect((await north.snapshot()).view.moveCount).toBe(0);
  });
});
