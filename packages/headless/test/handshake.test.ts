import { connectRemote, serveConnection } from '@gringo/headless';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { place } from '../../core/test/play.js';
import { channelPair, flush, join, openTable, spyOnConsole } from './fakes.js';

afterEach(() => vi.useRealTimers());

describe('features', () => {
  test('a client of another protocol is told so, and gets no view', async () => {
    const rewrite = (text) => text.replace('"hello","version":1', '"hello","version":2');
    const { host, player } = channelPair({ rewrite });
    const { table, moves } = openTable();
    serveConnection(table.seat(0), host);
    const refused = connectRemote(player);
    player.send(JSON.stringify({ type: 'move', id: 1, move: place(0) }));
    await expect(refused).rejects.toMatchObject({ code: 'unsupported-version' });
    expect([host.sent, moves()]).toEqual([['{"type":"unsupported","version":1}'], []]);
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

describe('the heartbeat', () => {
  test('keeps an idle connection open and unchanged, and notices silence within twice the timeout', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let isSilent = false;
    const deliver = (arrive) => isSilent || queueMicrotask(arrive);
    const { remote, statuses, moves } = await join({ wiring: { deliver } });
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
