import { analyse, searchBot } from '@gringo/bots';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { everyonePlaces } from '../../core/test/play.js';
import { makers, quickSearch, turnAfter } from './turns.js';

const turn = turnAfter(4, everyonePlaces(4));

beforeEach(() => {
  // Every look at the clock takes 5 ms, so a bot pauses often on any machine.
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 5));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a signal needs nothing but `aborted`, as in React Native', async () => {
  const signal = { aborted: false };
  expect(turn.view.legalMoves).toContainEqual(await quickSearch()({ ...turn, signal }));
  const thinking = searchBot({ iterations: 1e9 })({ ...turn, signal });
  signal.aborted = true;
  await expect(thinking).rejects.toMatchObject({ name: 'AbortError' });
});

test('no timer is waited for, since a hidden tab runs them once a second', async () => {
  const timer = vi.fn();
  vi.stubGlobal('setTimeout', timer);
  await quickSearch()(turn);
  expect(timer).not.toHaveBeenCalled();
});

test('with no MessageChannel, timers still get their turn', async () => {
  vi.stubGlobal('MessageChannel', undefined);
  const abort = new AbortController();
  setTimeout(() => abort.abort(new Error('enough')), 0);
  await expect(analyse({ ...turn, signal: abort.signal }, { iterations: 1e9 })).rejects.toThrow('enough');
});

test('a clock that is set back does not stop the pauses', async () => {
  let now = 1e9;
  Date.now.mockImplementation(() => (now -= 5));
  const abort = new AbortController();
  setTimeout(() => abort.abort(new Error('enough')), 0);
  await expect(searchBot({ iterations: 5000 })({ ...turn, signal: abort.signal })).rejects.toThrow('enough');
});

test('no port is left open to keep a process alive', async () => {
  const openPorts = () => process.getActiveResourcesInfo().filter((name) => name === 'MessagePort').length;
  const before = openPorts();
  await quickSearch()(turn);
  await expect.poll(openPorts).toBeLessThanOrEqual(before);
});

test.each(Object.entries(makers))('%s makes the same move with nothing but the language', async (_, make) => {
  const usual = await make({ seed: 1 })(turn);
  for (const name of [
    'MessageChannel',
    'setTimeout',
    'performance',
    'crypto',
    'structuredClone',
    'console',
  ]) {
    vi.stubGlobal(name, undefined);
  }
  const bare = await make({ seed: 1 })(turn);
  vi.unstubAllGlobals();
  expect(bare).toEqual(usual);
});
