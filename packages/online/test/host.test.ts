import { BOT_LEVELS, botLevelsOf } from '@gringo/bots';
import { createGame, makeRecord, parseRecord, replay } from '@gringo/core';
import { createHost, memoryStore } from '@gringo/online/server';
import { describe, expect, test } from 'vitest';
import { byHand, fakeClock, firstMoveBot, flush } from '../../headless/test/fakes.js';
import { DAY, NIGHT, openSite, PEOPLE, playToTheEnd, spiedStore, until } from './site.js';

const AGAINST_BOTS = { players: [{ id: 'u0' }, {}, {}], bots: [null, 'normal', 'easy'] };

describe('create', () => {
  test("stores a record with the app's meta and the bots", async () => {
    const { store, game, host } = await openSite({
      create: { ...AGAINST_BOTS, meta: { club: 7, bots: 'mine' } },
    });
    const { text, version } = await store.read(game);
    const { record } = parseRecord(text);
    expect([version, record.meta.club, botLevelsOf(record)]).toEqual([1, 7, AGAINST_BOTS.bots]);
    expect(await host.record(game)).toEqual(record);
    expect(await host.record('another')).toBeUndefined();
    expect(game.length).toBeGreaterThanOrEqual(32);
  });

  test.each([
    [{ id: 'taken' }, 'already a game'],
    [{ id: '' }, 'id must be'],
    [{ id: 'a\0' }, 'id must be'],
    [{ players: [{ id: 'a' }, { id: 'a' }] }, 'earlier seat'],
    [{ players: [{ id: 'a\ud800' }, { id: 'a\ud801' }] }, 'earlier seat'],
    [{ players: [{ id: 'a' }, {}] }, 'Seat 1 needs'],
    [{ players: [{ id: 'a' }, { id: '' }] }, 'Seat 1 needs'],
    [{ players: 9 }, 'players must be'],
    [{ bots: [null, 'clever'] }, 'bots must'],
    [{ bots: { 5: 'easy' } }, 'bots must'],
    [{ meta: [1] }, 'meta must'],
    [{ turnTimeout: 0 }, 'turnTimeout must'],
    [{ spectators: 'false' }, 'spectators must'],
    [{ standInAfter: 1, resignAfter: 2 }, 'cannot go with'],
  ])('refuses %j', async (options, message) => {
    const { host, store } = await openSite({ store: spiedStore(), create: { id: 'taken' } });
    const error = await host.create({ players: PEOPLE, ...options }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'invalid-options', message: expect.stringContaining(message) });
    expect(store.rows).toHaveLength(1);
  });

  test('restores a record with its bots, and gives a whole turn whatever its deadline was', async () => {
    const { options } = createGame({ players: [{ id: 'u0' }, {}], seed: 1 });
    const restore = {
      ...makeRecord(options, [{ ...DAY, seat: 0 }]),
      deadline: 5,
      meta: { bots: [null, 'easy'] },
    };
    const { look, clock } = await openSite({ turnTimeout: 60_000, create: { restore } });
    expect(await look('u0')).toMatchObject({
      view: { moveCount: 2 },
      bots: [1],
      deadline: clock.now() + 60_850,
    });
  });

  test('stores the settings with the game, so a host with others runs it the same', async () => {
    const { another, move, record, clock } = await openSite({
      turnTimeout: 1,
      create: { turnTimeout: 30_000 },
    });
    await move('u0', DAY, another({ turnTimeout: 99_000 }));
    expect((await record()).deadline).toBe(clock.now() + 30_000);
  });

  test.each([undefined, {}, { store: memoryStore(), wait: -1 }, { store: memoryStore(), onEnd: 1 }])(
    'createHost refuses %j',
    (options) =>
      expect(() => createHost(options)).toThrow(expect.objectContaining({ code: 'invalid-options' })),
  );
});

describe('one conditional write', () => {
  test("holds a move with the bots' answers, and its deadline leaves time to watch them", async () => {
    const { move, store, clock } = await openSite({
      store: spiedStore(),
      turnTimeout: 10_000,
      create: AGAINST_BOTS,
    });
    expect(await move('u0', DAY)).toEqual({ ok: true });
    expect(store.rows.map(({ text, ...row }) => ({ ...row, moves: JSON.parse(text).moves.length }))).toEqual([
      { version: 1, moves: 0, dueAt: clock.now() + 10_000, waitingFor: ['u0'], isOver: false },
      { version: 2, moves: 3, dueAt: clock.now() + 11_700, waitingFor: ['u0'], isOver: false },
    ]);
  });

  test('the loser of a race gets the true answer', async () => {
    const { move, post, another, record } = await openSite();
    const [day, night, resigned] = await Promise.all([
      move('u0', DAY),
      move('u0', NIGHT, another()),
      post('u2', { type: 'resign' }, another()).then((response) => response.json()),
    ]);
    expect([day, night].map(({ ok, error }) => ok || error.code).sort()).toEqual(['not-your-turn', true]);
    expect(resigned.result.ok).toBe(true);
    expect(await record()).toMatchObject({ moves: [{ seat: 0 }], resignations: [{ seat: 2 }] });
  });

  test('a store that refuses every write is given up on', async () => {
    const { post, store } = await openSite({ store: spiedStore() });
    store.write = async () => false;
    expect((await post('u0', { type: 'move', move: DAY })).status).toBe(503);
    expect(store.reads).toBe(10);
  });

  test('a write whose answer was lost is found, and counts', async () => {
    const turns = [];
    const { move, store, errors } = await openSite({ onTurn: ({ player }) => turns.push(player) });
    const { write } = store;
    store.write = (...row) => write(...row).then(() => Promise.reject(new Error('Connection reset')));
    expect(await move('u0', DAY)).toEqual({ ok: true });
    expect([turns, errors.length]).toEqual([['u0', 'u1'], 1]);
  });

  test('nobody sees a change until the store has answered', async () => {
    const { move, store, join, look } = await openSite();
    const rival = await join('u1');
    const { write } = store;
    store.write = byHand();
    const moved = move('u0', DAY);
    await until(() => expect(store.write.calls).toHaveLength(1));
    expect((await look('u1')).view.moveCount).toBe(0);
    store.write.calls[0].reject(new Error('Disk full'));
    await moved;
    store.write = write;
    await move('u0', NIGHT);
    await until(() => expect(rival.told).toHaveLength(1));
  });
});

describe('bots', () => {
  test('think for two seconds, and what is left is due at once', async () => {
    const clock = fakeClock();
    const botFor = () => (turn) =>
      new Promise((answer) => clock.setTimeout(() => answer(firstMoveBot(turn)), 900));
    const create = { players: [{ id: 'u0' }, {}, {}, {}], bots: [null, 'hard', 'hard', 'hard'] };
    const { move, store, host, record } = await openSite({
      clock,
      botFor,
      create,
      store: spiedStore(),
      turnTimeout: 5000,
    });
    const moved = move('u0', DAY);
    await clock.advance(2000);
    await moved;
    expect((await record()).moves).toHaveLength(3);
    expect(store.rows.at(-1)).toMatchObject({ dueAt: clock.now(), waitingFor: [] });

    await clock.advance(86_400_000);
    await host.tick();
    expect((await record()).moves).toHaveLength(4);
    expect((await record()).timeouts).toBeUndefined();
  });

  test('one that never answers holds no request up, and the table moves for it in the end', async () => {
    const botFor = (level) => (level === 'normal' ? () => new Promise(() => {}) : firstMoveBot);
    const { move, clock, host, record, errors } = await openSite({ botFor, create: AGAINST_BOTS });
    const moved = move('u0', DAY);
    await clock.advance(2000);
    expect(await moved).toEqual({ ok: true });
    await clock.advance(30_000);
    await host.tick();
    expect([(await record()).moves.length, errors.length]).toEqual([3, 1]);
  });

  test('do not answer a move that was never stored', async () => {
    const create = { players: [{ id: 'u0' }, {}, { id: 'u2' }], bots: [null, 'easy'] };
    const { move, store, errors } = await openSite({ botFor: () => firstMoveBot, create });
    for (const player of ['u0', 'u2']) await move(player, DAY);
    const { write } = store;
    store.write = () => Promise.reject(new Error('Disk full'));
    await move('u0', { type: 'bid', amount: 1 });
    store.write = write;
    errors.length = 0;
    await move('u0', { type: 'bid', amount: 2 });
    expect(errors).toEqual([]);
  });

  test('a game of bots alone plays itself', async () => {
    const ended = [];
    const create = { players: 3, bots: ['easy', 'normal', 'easy'] };
    const { record } = await openSite({
      create,
      botFor: (level) => BOT_LEVELS[level]({ seed: 1 }),
      onEnd: (end) => ended.push(end.record),
    });
    expect(ended).toEqual([await record()]);
  });
});

describe('hooks', () => {
  test('onTurn hears each new turn but the one straight after an own move, and onEnd the end', async () => {
    const [turns, ended] = [[], []];
    const { join, record, game, store, host } = await openSite({
      store: spiedStore(),
      onTurn: ({ player, view }) => turns.push(`${view.moveCount} ${player} ${view.viewer}`),
      onEnd: (end) => ended.push(end),
      create: { players: PEOPLE.slice(0, 2) },
    });
    await Promise.all([playToTheEnd(await join('u0')), playToTheEnd(await join('u1'))]);
    await host.tick(game);
    const { moves } = await record();
    const expected = moves.flatMap(({ seat }, at) =>
      moves[at - 1]?.seat === seat ? [] : `${at} u${seat} ${seat}`,
    );
    expect(expected.length).toBeLessThan(moves.length);
    expect(turns).toEqual(expected);
    expect(ended).toEqual([{ game, record: await record() }]);
    expect(replay(ended[0].record).events.at(-1).type).toBe('gameWon');
    expect(store.rows.at(-1)).toMatchObject({ isOver: true, dueAt: null, waitingFor: [] });
  });

  test('a resignation out of turn starts no turn, and keeps the deadline', async () => {
    const turns = [];
    const { host, game, clock, record } = await openSite({
      turnTimeout: 9000,
      onTurn: (turn) => turns.push(turn),
    });
    await clock.advance(1000);
    expect(await host.resign(game, 'u2')).toEqual({ ok: true });
    expect(turns).toMatchObject([{ game, player: 'u0', deadline: (await record()).deadline }]);
  });

  test('a hook is awaited, and its failure is reported and costs no move', async () => {
    const onTurn = byHand();
    const { another, move, errors } = await openSite();
    let answer;
    void move('u0', DAY, another({ onTurn })).then((result) => {
      answer = result;
    });
    await until(() => expect(onTurn.calls).toHaveLength(1));
    await flush();
    expect(answer).toBeUndefined();
    onTurn.calls[0].reject(new Error('No mail'));
    await until(() => expect([answer, errors.length]).toEqual([{ ok: true }, 1]));
  });
});

test.each(['resign', 'standIn'])('host.%s gives a Result, whatever is wrong', async (name) => {
  const { host, game, store } = await openSite({ allowResign: false });
  const codeOf = async (...args) => (await host[name](...args)).error?.code;
  expect([
    await codeOf(game, 'u1'),
    await codeOf(game, 'x'),
    await codeOf(game),
    await codeOf('x', 'u1'),
  ]).toEqual([undefined, 'forbidden', 'forbidden', 'not-found']);
  store.read = () => Promise.reject(new Error('Down'));
  expect(await codeOf(game, 'u0')).toBe('storage-failed');
});

test('nobody stands in for someone who is out, or after the end', async () => {
  const { host, game, store } = await openSite({ store: spiedStore() });
  await host.resign(game, 'u1');
  expect((await host.standIn(game, 'u1')).error.code).toBe('already-out');
  await host.resign(game, 'u2');
  expect((await host.standIn(game, 'u0')).error.code).toBe('game-over');
  expect(store.rows).toHaveLength(3);
});
