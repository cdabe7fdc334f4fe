import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { StoredGame } from '../src/room/stored-game.js';
import { newTable } from './clients.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function openGame() {
  const store = { create: vi.fn(), write: vi.fn(async () => true), claimOn: vi.fn(async () => 'mine') };
  const reopen = vi.fn();
  const game = await StoredGame.claim(store, { gameId: 'game', create: newTable() }, 'mine', reopen);
  const write = (moves, marks = {}) =>
    game.writeMove({ ...game.seating, moves: Array(moves).fill({}), ...marks });
  return { store, reopen, game, write };
}

const OUTAGES = {
  'a failed write': async ({ store, write }) => {
    store.write.mockRejectedValueOnce(new Error('away'));
    await expect(write(1)).rejects.toThrow('away');
  },
  'a failed heartbeat': ({ store, game }) => {
    store.claimOn.mockRejectedValueOnce(new Error('away'));
    return game.heartbeat();
  },
  'a frozen process': ({ game }) => {
    vi.advanceTimersByTime(60_000);
    return game.heartbeat();
  },
};

for (const [name, outage] of Object.entries(OUTAGES)) {
  test.each(['timeouts', 'standIns'])(
    `after ${name}, a move listed in %s is not stored, and the room reopens`,
    async (mark) => {
      const room = await openGame();
      await outage(room);
      room.store.write.mockClear();
      await expect(room.write(1, { [mark]: [0] })).rejects.toThrow(/turn starts again/);
      expect([room.store.write.mock.calls.length, room.reopen.mock.calls.length]).toEqual([0, 1]);
    },
  );

  test(`${name} excuses only the turn that it fell in`, async () => {
    const room = await openGame();
    await outage(room);
    await room.write(1);
    await room.write(2, { timeouts: [1] });
    expect(room.reopen).not.toHaveBeenCalled();
  });
}

test('a time-out that fires before the late heartbeat of a woken process is not stored', async () => {
  const { write } = await openGame();
  vi.advanceTimersByTime(60_000);
  await expect(write(1, { timeouts: [0] })).rejects.toThrow(/turn starts again/);
});

test('a room whose game has expired closes at its next heartbeat', async () => {
  const { store, game, reopen } = await openGame();
  store.claimOn.mockResolvedValueOnce(null);
  await game.heartbeat();
  expect(reopen).toHaveBeenCalledOnce();
});
