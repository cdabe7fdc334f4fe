import { createGame, viewFor } from '@gringo/core';
import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BotPool } from '../src/bots/bot-pool.js';

// A thread loads the real bots, so only thinking in this thread meets these.
const { fallback } = vi.hoisted(() => ({ fallback: vi.fn(({ view }) => view.legalMoves[0]) }));
vi.mock('@gringo/bots', () => ({ BOT_LEVELS: {}, heuristicBot: () => fallback }));

const turn = {
  view: viewFor(createGame({ players: [{}, { id: 'south' }, {}, {}], seed: 1 }), 0),
  events: [],
};

function openPool(longestWait) {
  const pool = new BotPool(1, longestWait);
  onTestFinished(() => pool.close());
  fallback.mockClear();
  return pool;
}

test('hard bots think in a thread, and for less time while others are waiting', async () => {
  const pool = openPool(600_000);
  const whenIdle = pool.timeLimit;
  const moves = Array.from({ length: 19 }, () => pool.botOf('hard')(turn));
  expect(pool.timeLimit).toBe(whenIdle / 20);
  for (const move of await Promise.all(moves)) expect(turn.view.legalMoves).toContainEqual(move);
  expect([fallback.mock.calls.length, pool.timeLimit]).toEqual([0, whenIdle]);
});

test('a normal bot answers at once when every person is out', async () => {
  const run = vi.spyOn(Piscina.prototype, 'run').mockResolvedValue(turn.view.legalMoves[0]);
  onTestFinished(() => run.mockRestore());
  const bot = openPool().botOf('hard');
  const players = turn.view.players.map((player) => ({ ...player, eliminated: player.id === 'south' }));
  await bot(turn);
  await bot({ ...turn, view: { ...turn.view, players } });
  expect([run.mock.calls.length, fallback.mock.calls.length]).toEqual([1, 1]);
});

test('a normal bot answers at once beyond the longest queue, and for the rest when they have waited too long', async () => {
  const pool = openPool(1);
  const moves = Array.from({ length: 260 }, () => pool.botOf('hard')(turn));
  await moves.at(-1);
  expect(fallback).toHaveBeenCalledTimes(10);
  await Promise.all(moves);
  expect(fallback).toHaveBeenCalledTimes(260);
});
