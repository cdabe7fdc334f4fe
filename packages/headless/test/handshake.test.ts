import { connectRemote, serveConnection } from '@gringo/headless';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { place } from '../../core/test/play.js';
import { channelPair, flush, join, openTable, spyOnConsole } from './fakes.js';

/** The first release sent no features, and ignored the messages that came with them. */
const asFirstRelease = (text) => {
  const { features, ...message } = JSON.parse(text);
  return ['ping', 'resign'].includes(message.type) ? '' : JSON.stringify(message);
};

afterEach(() => vi.useRealTimers());

describe('features', () => {
  test('a client does not offer to resign at a host of the first release', async () => {
    const { remote } = await join({ allowResign: true, wiring: { rewrite: asFirstRelease } });
    expect(remote).not.toHaveProperty('resign');
    expect(await remote.send(place(0))).toEqual({ ok: true });
  });

  test('accept tells a client of the first release from a later one, and the refused one gets no view', async () => {
    const accept = (features) => features.includes('skull');
    const [later, first] = [channelPair(), channelPair({ rewrite: asFirstRelease })];
    const { table, moves } = openTable();
    for (const { host } of [later, first]) serveConnection(table.seat(0), host, { accept });
    await connectRemote(later.player);
    const refused = connectRemote(first.player);
    first.player.send(JSON.stringify({ type: 'move', id: 1, move: place(0) }));
    await expect(refused).rejects.toMatchObject({ code: 'unsupported-version', message: /lacks/ });
    expect([first.host.sent, moves()]).toEqual([['{"type":"unsupported","version":1}'], []]);
  });

  test("the app's own connection may reject without ending the host", async () => {
    const logged = spyOnConsole('error');
    const { host, player } = channelPair();
    serveConnection({ ...openTable().table.seat(0), send: () => Promise.reject('broken') }, host);
    const remote = await connectRemote(player);
    expect((await remote.send(place(0))).error.code).toBe('disconnected');
    expect(logged.mock.calls).toEqual([['broken']]);
  });
});

describe.each([
  ['this release', (text) => text],
  ['the first release', asFirstRelease],
])('the heartbeat, with a host of %s', (_, rewrite) => {
  test('keeps an idle connection open and unchanged, and notices silence within twice the timeout', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let isSilent = false;
    const deliver = (arrive) => isSilent || queueMicrotask(arrive);
    const { remote, statuses, moves } = await join({ wiring: { rewrite, deliver } });
    const before = remote.getSnapshot();
    await vi.advanceTimersByTimeAsync(600_000);
    expect(remote.getSnapshot()).toBe(before);
    isSilent = true;
    await vi.advanceTimersByTimeAsync(15_000);
    expect(statuses).toEqual([]);
    await vi.advanceTimersByTimeAsync(15_000);
    expect([statuses, moves(), vi.getTimerCount()]).toEqual([['disconnected'], [], 0]);
  });
});

test('the heartbeat keeps no process alive, and stops when the table closes', async () => {
  const timers = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
  const before = timers();
  const { remote } = await join();
  expect(timers()).toBeLessThanOrEqual(before);
  remote.close();

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { table } = await join();
  expect(vi.getTimerCount()).toBe(1);
  table.close();
  await flush();
  expect(vi.getTimerCount()).toBe(0);
});
