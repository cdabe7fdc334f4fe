import { eventsFor, replay } from '@gringo/core';
import { connect } from '@gringo/online/client';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fakeClock } from '../../headless/test/fakes.js';
import { DAY, openSite, playToTheEnd, until } from './site.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** The host and the client share vitest's timers. */
function onFakeTimers(options) {
  vi.useFakeTimers();
  return openSite({
    clock: {
      now: () => Date.now(),
      setTimeout: (...args) => setTimeout(...args),
      clearTimeout: (timer) => clearTimeout(timer),
    },
    ...options,
  });
}

/** A player whose network the test controls. `fault` may answer a request in place of the host. */
async function joinFlaky(site, player, options) {
  const line = { urls: [], cuts: new Set(), fault: undefined };
  const fetch = async (url, init) => {
    line.urls.push(url);
    const real = () => site.fetchAs(player)(url, init);
    const response = await (line.fault?.(init.method, real) ?? real());
    const pipe = new TransformStream({
      start: (controller) => line.cuts.add(() => controller.error(new TypeError('Cut'))),
    });
    return new Response(response.body.pipeThrough(pipe), response);
  };
  line.cut = () => {
    line.fault = () => Promise.reject(new TypeError('Failed to fetch'));
    for (const cut of line.cuts) cut();
  };
  const client = await site.join(player, { fetch, ...options });
  await pass(10);
  return Object.assign(line, client);
}

function stubPage() {
  const [document, window] = [
    Object.assign(new EventTarget(), { visibilityState: 'visible' }),
    new EventTarget(),
  ];
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  return {
    goOnline: () => window.dispatchEvent(new Event('online')),
    show(visibilityState) {
      Object.assign(document, { visibilityState }).dispatchEvent(new Event('visibilitychange'));
    },
  };
}

test('a whole game on two hosts: each change is told once and in order', async () => {
  const site = await openSite({
    create: { players: [{ id: 'u0' }, { id: 'u1' }, {}], bots: [null, null, 'easy'] },
  });
  const clients = [
    await site.join('u0'),
    await site.join('u1', { fetch: site.fetchAs('u1', site.another()) }),
  ];
  await Promise.all(clients.map(playToTheEnd));
  const record = await site.record();
  for (const [seat, { told }] of clients.entries()) {
    expect(told.map(({ view }) => view.moveCount)).toEqual(record.moves.map((_, index) => index + 1));
    expect(told.at(-1).events).toEqual(eventsFor(replay(record).events, seat));
    expect(told.at(-1).view.players.map(({ id }) => id)).toEqual(
      [0, 1, 2].map((each) => (each === seat ? `u${seat}` : null)),
    );
    expect(told.at(-1)).toMatchObject({ status: 'open', bots: [2] });
  }
  await until(() => expect(site.clock.timers.size).toBe(0));
});

test('a stream that comes a byte at a time tells the same', async () => {
  const site = await openSite({ create: { players: [{ id: 'u0', name: 'Север 🦜' }, { id: 'u1' }] } });
  const fetch = async (url, init) => {
    const response = await site.fetchAs('u1')(url, init);
    const transform = (chunk, controller) =>
      chunk.forEach((byte) => void controller.enqueue(Uint8Array.of(byte)));
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  };
  const [slow, quick] = [await site.join('u1', { fetch }), await site.join('u1')];
  await site.move('u0', DAY);
  await until(() => expect([slow.told.length, quick.told.length]).toEqual([1, 1]));
  expect(slow.told).toEqual(quick.told);
});

describe('connect', () => {
  test.each([
    [() => Response.json({ code: 'forbidden', message: 'No.' }, { status: 403 }), 'forbidden'],
    [() => new Response('Sign in', { status: 401 }), 'forbidden'],
    [() => new Response('Not Found', { status: 404 }), 'not-found'],
    [() => new Response('<html>', { headers: { 'content-type': 'text/html' } }), 'not-found'],
    [
      () => Response.json({ code: 'unsupported-version', message: '' }, { status: 500 }),
      'unsupported-version',
    ],
  ])('rejects at once for refusal %#', async (reply, code) => {
    await expect(connect('/game', { fetch: async () => reply() })).rejects.toMatchObject({ code });
  });

  test('tries for 15 s, says why each try failed, and leaves no timer', async () => {
    vi.useFakeTimers();
    const onError = vi.fn();
    const failed = connect('/game', { fetch: async () => new Response('', { status: 502 }), onError }).catch(
      (error) => error,
    );
    await pass(15_000);
    expect(await failed).toMatchObject({ code: 'disconnected' });
    expect(onError.mock.calls.length).toBeGreaterThan(4);
    expect(onError.mock.calls.length).toBeLessThan(15);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("keeps the app's query and headers", async () => {
    const site = await openSite();
    const fetch = vi.fn(site.fetchAs('u0'));
    const connection = await connect('http://site/game?token=a#top', {
      fetch,
      headers: { authorization: 'key' },
    });
    await connection.send(DAY);
    connection.close();
    expect(fetch.mock.calls.length).toBeGreaterThan(1);
    for (const [url, { headers }] of fetch.mock.calls) {
      expect([new URL(url).searchParams.get('token'), headers.get('authorization')]).toEqual(['a', 'key']);
    }
  });

  test('gives resign and takeBack to those who may use them', async () => {
    const [usual, strict] = [await openSite({ spectators: true }), await openSite({ allowResign: false })];
    const clients = [await usual.join('u0'), await strict.join('u0'), await usual.join(undefined)];
    expect(clients.map((each) => ['resign' in each, 'takeBack' in each])).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });

  test("with playBack, starts at the player's last move and tells the rest", async () => {
    const site = await openSite();
    for (const player of ['u0', 'u1', 'u2']) await site.move(player, DAY);
    const client = await site.join('u0', { playBack: true });
    expect([client.missed, client.getSnapshot().view.moveCount]).toEqual([2, 1]);
    await until(() => expect(client.told.map(({ view }) => view.moveCount)).toEqual([2, 3]));
    expect((await site.join('u2')).missed).toBe(0);
  });
});

describe('a lost line', () => {
  test('comes back, and tells each change that was missed, those that are no move too', async () => {
    const site = await onFakeTimers();
    const client = await joinFlaky(site, 'u2');
    client.cut();
    await site.move('u0', DAY);
    await site.host.standIn(site.game, 'u0');
    await site.post('u0', { type: 'takeBack' });
    await site.host.resign(site.game, 'u1');
    await pass(60_000);
    expect(client.urls.length).toBeLessThan(40);
    client.fault = undefined;
    await pass(4000);
    expect(
      client.told.map(({ status, events, standIns }) => [status, events[1]?.type ?? events.length, standIns]),
    ).toEqual([
      ['disconnected', 0, undefined],
      ['open', 0, undefined],
      ['open', 1, undefined],
      ['open', 1, [0]],
      ['open', 1, undefined],
      ['open', 'playerResigned', undefined],
    ]);
  });

  test('is not what the end of a reply is', async () => {
    const client = await joinFlaky(await onFakeTimers(), 'u0');
    await pass(70_000);
    expect([client.urls.length, client.told]).toEqual([5, []]);
  });

  test('is noticed when it only goes silent', async () => {
    const client = await joinFlaky(await onFakeTimers(), 'u0');
    client.fault = () => new Promise(() => {});
    await pass(35_000);
    expect(client.getSnapshot().status).toBe('disconnected');
  });

  test('gives its player more time', async () => {
    const client = await joinFlaky(await onFakeTimers({ turnTimeout: 20_000 }), 'u0');
    const { deadline } = client.getSnapshot();
    client.cut();
    await pass(10_000);
    client.fault = undefined;
    await pass(4000);
    expect(client.getSnapshot()).toMatchObject({ status: 'open', deadline: deadline + 15_000 });
  });

  test.each(['goOnline', 'show'])('is tried at once on %s', async (event) => {
    const page = stubPage();
    const client = await joinFlaky(await onFakeTimers(), 'u0');
    client.cut();
    await pass(60_000);
    client.fault = undefined;
    page[event]('visible');
    await pass(0);
    expect(client.getSnapshot().status).toBe('open');
  });

  test('ends as closed when the game is gone', async () => {
    const site = await onFakeTimers();
    const onError = vi.fn();
    const client = await joinFlaky(site, 'u0', { onError });
    site.store.read = async () => undefined;
    await pass(20_100);
    expect([client.getSnapshot().status, onError.mock.calls[0][0].code]).toEqual(['closed', 'not-found']);
    expect(await client.send(DAY)).toMatchObject({ error: { code: 'table-closed' } });
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a send', () => {
  test.each([
    ['is lost', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['loses its reply', (real) => real().then(() => Promise.reject(new TypeError('Failed to fetch')))],
    ['gets a 504 after it was made', (real) => real().then(() => new Response('', { status: 504 }))],
    ['is made by a process that freezes', (real) => real().then(() => new Promise(() => {}))],
  ])('that %s is made once, and is ok', async (_, fault) => {
    const site = await onFakeTimers({ create: { players: [{ id: 'u0' }, {}], bots: [null, 'easy'] } });
    const client = await joinFlaky(site, 'u0');
    let resend;
    client.fault = (_method, real) => {
      [client.fault, resend] = [undefined, real];
      return fault(real);
    };
    const sent = client.send(DAY);
    await pass(6000);
    expect(await sent).toEqual({ ok: true });
    await resend();
    expect((await site.record()).moves).toHaveLength(2);
  });

  test.each([
    ['cannot be read back', ({ store }) => vi.spyOn(store, 'read').mockRejectedValueOnce(new Error('Down'))],
    ['has been followed by another', ({ move, another }) => move('u1', DAY, another())],
  ])('whose write lost its answer, and %s, is ok', async (_, meanwhile) => {
    const site = await onFakeTimers({ wait: 0 });
    const client = await joinFlaky(site, 'u0');
    const { write } = site.store;
    vi.spyOn(site.store, 'write').mockImplementationOnce(async (...row) => {
      await write(...row);
      await meanwhile(site);
      throw new Error('Connection reset');
    });
    const sent = client.send(DAY, { at: 0 });
    await pass(1000);
    expect(await sent).toEqual({ ok: true });
    expect((await site.record()).moves.filter(({ seat }) => seat === 0)).toHaveLength(1);
  });

  test('is disconnected after 15 s of trying', async () => {
    const client = await joinFlaky(await onFakeTimers(), 'u0');
    client.cut();
    const answered = vi.fn();
    void client.send(DAY).then(answered);
    await pass(14_900);
    expect(answered).not.toHaveBeenCalled();
    await pass(200);
    expect(answered.mock.calls[0][0].error.code).toBe('disconnected');
  });

  test('is told when the store has failed, and never rejects', async () => {
    const site = await openSite();
    const client = await site.join('u0');
    site.store.write = () => Promise.reject(new Error('Down'));
    const results = [
      await client.send(DAY),
      await client.send(null),
      await client.send({ type: 'bid', amount: 1n }),
    ];
    expect(results.map(({ error }) => error.code)).toEqual([
      'storage-failed',
      'invalid-move',
      'invalid-move',
    ]);
  });
});

test('a hidden tab lets go of its reply, and polls', async () => {
  const page = stubPage();
  const site = await onFakeTimers();
  const client = await joinFlaky(site, 'u1');
  page.show('hidden');
  await pass(10);
  // The host's timer for the reply has gone, and the one that is left is the client's.
  expect(vi.getTimerCount()).toBe(1);
  await site.move('u0', DAY);
  await pass(3000);
  expect(client.told).toMatchObject([{ status: 'open', view: { moveCount: 1 } }]);
});

test('with wait: 0 the client polls once a second, and turns still run out', async () => {
  const client = await joinFlaky(await onFakeTimers({ wait: 0, turnTimeout: 8000 }), 'u1');
  await pass(9500);
  expect([client.urls.length, client.getSnapshot().events[0].type]).toEqual([11, 'timeRanOut']);
});

test.each([
  [90_000, 60_000, 90_000],
  [-90_000, 60_000, -90_000],
  [900, 60_000, undefined],
  [90_000, undefined, undefined],
])(
  'a host that is %i ms ahead, with turns of %s ms, gives the clockOffset %s',
  async (ahead, turnTimeout, offset) => {
    vi.useFakeTimers();
    const site = await openSite({ clock: fakeClock(Date.now() + ahead), turnTimeout });
    expect((await site.join('u0')).getSnapshot().clockOffset).toBe(offset);
  },
);
