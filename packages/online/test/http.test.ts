import { parseRecord } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { flush } from '../../headless/test/fakes.js';
import { DAY, NIGHT, openSite, PEOPLE, spiedStore } from './site.js';

const MOVE = JSON.stringify({ type: 'move', move: DAY });
const FOLLOW = 'version=1&after=0';
const posting = (body, type = 'application/json') => ({
  method: 'POST',
  headers: { 'content-type': type },
  body,
  duplex: 'half',
});
const endless = (chunk) => new ReadableStream({ pull: (controller) => chunk && controller.enqueue(chunk) });
const isStream = (response) => response.headers.get('content-type') === 'text/event-stream';

async function expectRefusal(response, status, code) {
  expect([response.status, response.headers.get('cache-control')]).toEqual([status, 'no-store']);
  expect(await response.json()).toEqual({ code, message: expect.any(String) });
}

describe('bad input gets its code and changes nothing', () => {
  test.each([
    ['a body over 4 kB', () => posting(MOVE.padEnd(4097)), 413],
    ['4 kB in two-byte letters', () => posting(`${MOVE.slice(0, -1)},"a":"${'я'.repeat(2100)}"}`), 413],
    ['a body that pours for ever', () => posting(endless(new Uint8Array(100))), 413],
    ['a body that never ends', () => posting(endless()), 408],
    ['text', () => posting(MOVE, 'text/plain'), 415],
    ["a form's disguise", () => posting(MOVE, 'text/plain; application/json'), 415],
    ['a longer type', () => posting(MOVE, 'application/jsonp'), 415],
    ['no body', () => posting(undefined), 400],
    ['half a message', () => posting(MOVE.slice(0, 20)), 400],
    ['null', () => posting('null'), 400],
    ["the app's own action", () => posting('{"type":"standIn"}'), 400],
    ['a wrong receipt', () => posting('{"type":"resign","receipt":{"sender":"\\u0000","number":1}}'), 400],
    ['another method', () => ({ ...posting(MOVE), method: 'PUT' }), 405],
  ])('%s', async (_, init, status) => {
    const { ask, clock, store } = await openSite({ store: spiedStore() });
    const reply = ask('u0', '', init());
    await clock.advance(5000);
    await expectRefusal(await reply, status, 'invalid-move');
    expect([store.rows.length, clock.timers.size]).toEqual([1, 0]);
  });

  test.each([
    ['u0', { type: 'move', move: { type: 'fly' } }, 'invalid-move'],
    ['u0', { type: 'move', move: DAY, at: 'now' }, 'invalid-move'],
    ['u0', { type: 'move', move: DAY, at: 3 }, 'stale-move'],
    ['u1', { type: 'move', move: { ...DAY, seat: 0 }, seat: 0 }, 'wrong-seat'],
    ['u0', { type: 'resign' }, 'invalid-move'],
    ['watcher', { type: 'move', move: DAY }, 'wrong-seat'],
  ])('%s sends %j', async (player, body, code) => {
    const { post, store } = await openSite({ store: spiedStore(), spectators: true, allowResign: false });
    expect((await (await post(player, body)).json()).result.error.code).toBe(code);
    expect(store.rows).toHaveLength(1);
  });

  test.each(['stranger', undefined, null, '', 'bot', 0])('the player %j has no seat', async (player) => {
    const create = { players: [{}, { id: '0' }, { id: 'bot' }], bots: ['easy', null, 'easy'] };
    const { ask } = await openSite({ create });
    await expectRefusal(await ask(player), 403, 'forbidden');
    await expectRefusal(await ask(player, '', posting('{}')), 403, 'forbidden');
  });

  test.each(['missing', '', undefined, 'a\0b', 'x'.repeat(5000), ['a']])(
    'game %# is not found',
    async (game) => {
      const { host } = await openSite();
      await expectRefusal(
        await host.handle(new Request('http://site'), { game, player: 'u0' }),
        404,
        'not-found',
      );
    },
  );

  test.each([
    [(record) => JSON.stringify(record).slice(0, -9), 'invalid-record'],
    [(record) => JSON.stringify({ ...record, meta: undefined }), 'invalid-record'],
    [(record) => JSON.stringify({ ...record, moves: [{ type: 'pass', seat: 2 }] }), 'invalid-record'],
    [(record) => JSON.stringify({ ...record, version: 3 }), 'unsupported-version'],
    [(record) => JSON.stringify({ ...record, meta: { gringo: { format: 2 } } }), 'unsupported-version'],
  ])('stored text %# is refused, and left as it is', async (damage, code) => {
    const { ask, store, game, record, errors } = await openSite({ store: spiedStore() });
    await store.write(game, { ...store.rows[0], version: 2, text: damage(await record()) });
    await expectRefusal(await ask('u0', '', posting(MOVE)), 500, code);
    expect([store.rows.length, errors.length]).toEqual([2, 1]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('password=secret'))],
    ['hangs', () => new Promise(() => {})],
  ])('a store that %s', async (_, read) => {
    const { ask, store, clock, errors } = await openSite();
    store.read = read;
    const reply = ask('u0');
    await clock.advance(10_000);
    expect(await (await reply).clone().text()).not.toContain('secret');
    await expectRefusal(await reply, 503, 'storage-failed');
    expect(errors).toHaveLength(1);
  });
});

test('a body of 4 kB with a charset and a byte-order mark is read', async () => {
  const { ask } = await openSite();
  const reply = await ask('u0', '', posting(`\ufeff${MOVE.padEnd(4093)}`, 'Application/JSON; charset=utf-8'));
  expect((await reply.json()).result).toEqual({ ok: true });
});

describe('open replies', () => {
  test.each([
    ['u0', 4],
    [undefined, 32],
  ])('%s gets %i, then polls, and one that is dropped makes room', async (player, limit) => {
    const { ask, clock } = await openSite({ spectators: true });
    const replies = await Promise.all(Array.from({ length: limit + 3 }, () => ask(player, FOLLOW)));
    expect(replies.filter(isStream)).toHaveLength(limit);
    expect(isStream(await ask('u1', FOLLOW))).toBe(true);
    await replies[0].body.cancel();
    await flush();
    expect(isStream(await ask(player, FOLLOW))).toBe(true);
    await clock.advance(20_000);
    expect(clock.timers.size).toBe(0);
  });

  test('one ends when its request is aborted', async () => {
    const { ask, clock } = await openSite();
    const abort = new AbortController();
    const reply = await ask('u0', FOLLOW, { signal: abort.signal });
    abort.abort();
    await reply.text();
    expect(clock.timers.size).toBe(0);
  });

  test('without watch, the store is read once a second for all of them', async () => {
    const { ask, clock, store, move, another } = await openSite({
      store: Object.assign(spiedStore(), { watch: undefined }),
    });
    const replies = await Promise.all(PEOPLE.map(({ id }) => ask(id, FOLLOW)));
    await move('u0', DAY, another());
    store.reads = 0;
    await clock.advance(19_500);
    expect(store.reads).toBe(19);
    await clock.advance(500);
    for (const reply of replies) expect(await reply.text()).toContain('cardPlaced');
    expect(clock.timers.size).toBe(0);
  });

  test('with wait: 0 there is none', async () => {
    const { ask } = await openSite({ wait: 0 });
    expect(await (await ask('u0', FOLLOW)).json()).toMatchObject({ changes: [] });
  });
});

describe('secrets', () => {
  test.each(['u1', undefined])('twin games give %s the same bytes, headers included', async (rival) => {
    async function heardWith(card, seed, id) {
      const players = [{ id }, ...PEOPLE.slice(1)];
      const { ask, post, move, clock } = await openSite({
        spectators: true,
        turnTimeout: 60_000,
        create: { players, seed, meta: { seed } },
      });
      const replies = [await ask(rival), await ask(rival, FOLLOW)];
      await move(id, card);
      replies.push(
        await post(rival, { type: 'move', move: DAY }),
        await post(rival, { type: 'move', move: DAY }),
      );
      for (const query of ['', 'playBack', 'record', `${FOLLOW}&poll`]) replies.push(await ask(rival, query));
      await clock.advance(20_000);
      return Promise.all(
        replies.map(async (reply) => [reply.status, [...reply.headers], await reply.text()]),
      );
    }
    const heard = await heardWith(DAY, 'one', 'u0');
    expect(heard[1][2]).toContain('cardPlaced');
    expect(await heardWith(NIGHT, 'another seed', 'a longer id')).toEqual(heard);
  });

  test('?record needs review and a finished game, and has neither meta nor the ids of others', async () => {
    const { ask, host, game, move } = await openSite({
      review: true,
      create: { players: PEOPLE.slice(0, 2), meta: { a: 1 } },
    });
    await move('u0', NIGHT);
    await expectRefusal(await ask('u1', 'record'), 403, 'forbidden');
    await host.resign(game, 'u0');
    await expectRefusal(await ask('stranger', 'record'), 403, 'forbidden');
    const { record } = parseRecord(await (await ask('u1', 'record')).text());
    expect([record.moves[0].face, record.meta, record.options.players.map(({ id }) => id)]).toEqual([
      'night',
      undefined,
      [undefined, 'u1'],
    ]);

    const unreviewed = await openSite({ create: { players: PEOPLE.slice(0, 2) } });
    await unreviewed.host.resign(unreviewed.game, 'u0');
    await expectRefusal(await unreviewed.ask('u1', 'record'), 403, 'forbidden');
  });
});
