import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstMoveBot } from '../../headless/test/fakes.js';
import { DAY, openSite, PEOPLE, spiedStore, until } from './site.js';

const MINUTE = 60_000;
const timed = (options) => openSite({ turnTimeout: MINUTE, store: spiedStore(), ...options });

describe('a turn', () => {
  test('runs out while somebody is connected', async () => {
    const { ask, clock, record } = await timed({ wait: 2 * MINUTE });
    const reply = await ask('u1', 'version=1&after=0');
    await clock.advance(MINUTE);
    expect((await record()).timeouts).toEqual([0]);
    await clock.advance(MINUTE);
    expect(await reply.text()).toContain('timeRanOut');
    expect(clock.timers.size).toBe(0);
  });

  test('runs out by tick however late, and only once', async () => {
    const { host, another, clock, record } = await timed();
    await host.tick();
    expect((await record()).moves).toEqual([]);
    await clock.advance(100 * MINUTE);
    await Promise.all([host.tick(), another().tick()]);
    expect(await record()).toMatchObject({ timeouts: [0], deadline: clock.now() + MINUTE });
  });

  test('that a request finds up to 5 s late has run out', async () => {
    const { move, clock, record } = await timed();
    await clock.advance(MINUTE + 5000);
    expect(await move('u0', DAY)).toMatchObject({ error: { code: 'stale-move' } });
    expect((await record()).timeouts).toEqual([0]);
  });

  test('that a request finds later gets 15 s more, once, and that is stored', async () => {
    const { look, ask, another, clock, record, store } = await timed();
    await clock.advance(MINUTE + 5001);
    expect((await look('u1')).deadline).toBe(clock.now() + 15_000);
    expect(store.rows.at(-1).dueAt).toBe(clock.now() + 15_000);
    await clock.advance(MINUTE);
    await ask('u1', '', {}, another());
    expect((await record()).timeouts).toEqual([0]);
    await clock.advance(2 * MINUTE);
    expect((await look('u1')).deadline).toBe(clock.now() + 15_000);
  });

  test('is still theirs who move after an outage', async () => {
    const { move, clock, record } = await timed();
    await clock.advance(10 * MINUTE);
    expect(await move('u0', DAY)).toEqual({ ok: true });
    expect((await record()).deadline).toBe(clock.now() + MINUTE);
  });

  test('gets 15 s more, once, when its own player comes back with less than that left', async () => {
    const { look, clock } = await timed();
    const { deadline } = await look('u0');
    await clock.advance(MINUTE - 15_000);
    expect((await look('u0', 'back')).deadline).toBe(deadline);
    await clock.advance(10_000);
    expect([(await look('u1', 'back')).deadline, (await look('u0')).deadline]).toEqual([deadline, deadline]);
    expect((await look('u0', 'back')).deadline).toBe(deadline + 15_000);
    await clock.advance(10_000);
    expect((await look('u0', 'back')).deadline).toBe(deadline + 15_000);
  });
});

test('tick goes on past a damaged game, and reports it', async () => {
  const { host, store, clock, errors, record } = await timed();
  await store.write('damaged', { text: '{', version: 1, dueAt: 0, waitingFor: [], isOver: false });
  await clock.advance(MINUTE);
  await host.tick();
  expect([errors.map(({ code }) => code), (await record()).timeouts]).toEqual([['invalid-record'], [0]]);
});

describe('an absent person', () => {
  /** Seat 0 lets a turn run out, and the others answer. */
  async function lapse({ clock, host, move }) {
    await clock.advance(MINUTE);
    await host.tick();
    for (const player of ['u1', 'u2']) await move(player, DAY);
  }

  test('resigns after resignAfter time-outs in a row', async () => {
    const site = await timed({ resignAfter: 2 });
    await lapse(site);
    await lapse(site);
    expect((await site.record()).resignations).toEqual([{ seat: 0, at: 4 }]);
  });

  test('gets a stand-in after standInAfter, and comes back by choice, not by looking', async () => {
    const site = await timed({ standInAfter: 2 });
    await lapse(site);
    expect((await site.look('u0')).standIns).toBeUndefined();
    await lapse(site);
    const back = await site.join('u0');
    expect(back.getSnapshot()).toMatchObject({ standIns: [0], bots: [0] });
    expect((await site.record()).standIns).toEqual([6]);
    expect(await back.takeBack()).toEqual({ ok: true });
    expect(back.getSnapshot().bots).toEqual([]);
    expect(back.getSnapshot()).not.toHaveProperty('standIns');
  });

  test('starts the count again by moving', async () => {
    const site = await timed({ standInAfter: 2 });
    await lapse(site);
    for (const { id } of PEOPLE) await site.move(id, DAY);
    await lapse(site);
    expect((await site.record()).timeouts).toEqual([0, 6]);
    expect((await site.look('u0')).standIns).toBeUndefined();
  });

  test('who comes back before their stand-in has moved has as many time-outs again', async () => {
    const site = await timed({ standInAfter: 2 });
    await lapse(site);
    await site.clock.advance(MINUTE);
    await site.host.tick();
    await site.post('u0', { type: 'takeBack' });
    for (const player of ['u1', 'u2']) await site.move(player, DAY);
    await site.clock.advance(MINUTE);
    await site.host.tick();
    expect((await site.record()).timeouts).toEqual([0, 3, 6]);
    expect((await site.look('u0')).standIns).toBeUndefined();
  });

  test('the last to time out stops the game, and whoever comes back gets a whole turn', async () => {
    const site = await timed({ standInAfter: 1, create: { players: [{ id: 'u0' }, { id: 'u1' }] } });
    for (const _ of [1, 2, 3]) {
      await site.clock.advance(2 * MINUTE);
      await site.host.tick();
    }
    expect(await site.look('u1')).toMatchObject({ view: { moveCount: 2 }, deadline: null, standIns: [0, 1] });
    await site.post('u0', { type: 'takeBack' });
    expect(await site.look('u1')).toMatchObject({ deadline: site.clock.now() + MINUTE, standIns: [1] });
    const fromTheStore = await (await site.ask('u1', 'version=0&after=0&poll', {}, site.another())).json();
    expect(fromTheStore.changes.map(({ standIns }) => standIns)).toEqual([undefined, [0], [0], [0, 1], [1]]);
  });

  test('a game that every person has left waits with no deadline, until one moves', async () => {
    const create = { players: [{ id: 'u0' }, {}], bots: [null, 'easy'] };
    const { host, game, store, clock, join } = await timed({ create });
    await host.standIn(game, 'u0');
    await clock.advance(100 * MINUTE);
    await host.tick(game);
    expect(store.rows.at(-1)).toMatchObject({ version: 2, dueAt: null, waitingFor: ['u0'] });
    const player = await join('u0');
    expect(player.getSnapshot()).toMatchObject({ view: { moveCount: 0 }, deadline: null, standIns: [0] });
    expect(await player.send(DAY)).toEqual({ ok: true });
    await until(() => expect(player.getSnapshot()).toMatchObject({ view: { moveCount: 2 }, bots: [1] }));
    expect(player.getSnapshot().deadline).toBeGreaterThanOrEqual(clock.now() + MINUTE);
  });
});

test('a host that keeps its table stores what hosts that each live for one request do', async () => {
  const step = fc.tuple(
    fc.constantFrom('move', 'move', 'move', 'move', 'lapse', 'standIn', 'takeBack', 'wrong'),
    fc.nat(2),
    fc.nat(),
  );
  const create = { id: 'game', players: [...PEOPLE, {}], bots: [null, null, null, 'easy'], meta: { app: 1 } };

  async function rowsAfter(steps, autoPlay, keepsTable) {
    const site = await timed({ create, autoPlay, standInAfter: 2, botFor: () => firstMoveBot, wait: 1e9 });
    const watching = keepsTable && (await site.ask('u0', 'version=1&after=0'));
    for (const [type, seat, choice] of steps) {
      const { view } = await site.look('u0');
      const player = `u${type === 'move' ? (view.toAct[0] ?? 0) % 3 : seat}`;
      const { legalMoves } = (await site.look(player)).view;
      if (type === 'lapse') {
        await site.clock.advance((site.store.rows.at(-1).dueAt ?? site.clock.now()) - site.clock.now());
        await site.host.tick();
      } else if (type === 'standIn') await site.host.standIn(site.game, player);
      else if (type === 'takeBack') await site.post(player, { type });
      else
        await site.move(player, type === 'move' ? legalMoves[choice % legalMoves.length] : { type: 'pass' });
      await site.clock.advance(1);
    }
    if (watching) await watching.body.cancel();
    expect(site.errors).toEqual([]);
    return site.store.rows.map((row) => ({ ...row, text: row.text.replace(/"writeId":"[^"]*"/, '') }));
  }

  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 20, maxLength: 40 }),
      fc.boolean(),
      async (steps, autoPlay) => {
        expect(await rowsAfter(steps, autoPlay, true)).toEqual(await rowsAfter(steps, autoPlay, false));
      },
    ),
    { seed: 1, numRuns: 5 },
  );
});
