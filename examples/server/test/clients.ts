import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder, startProcess } from '../soak/processes.js';
import { createOnlineTable, joinTable, newToken } from '../src/client/index.js';

export const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

export async function serverFor(settings = {}) {
  const data = scratchFolder();
  const server = await startProcess({ PORT: '0', DATA_DIR: data.path, BOT_DELAY_MS: '0', ...settings });
  return { ...server, data: data.path, stop: () => server.kill().then(data.remove) };
}

export async function visit(url, gameId, guest) {
  const visitor = { guest, state: undefined };
  const table = joinTable({ url, gameId, guest, onChange: (state) => Object.assign(visitor, { state }) });
  onTestFinished(table.leave);
  await soon(() => expect(visitor.state?.status).toMatch(/online|ended/));
  return Object.assign(visitor, table, {
    view: () => visitor.state.connection?.getSnapshot().view,
    send: (move) => visitor.state.connection.send(move),
  });
}

/** A started game with two people in the first two seats. */
export async function startGame(url, seats = 2) {
  const [first, second] = ['North', 'South'].map((name) => ({ token: newToken(), name }));
  const gameId = await createOnlineTable(url, { ...first, seats, level: 'easy' });
  const players = [await visit(url, gameId, first), await visit(url, gameId, second)];
  players[0].start();
  await soon(() => expect(players.map((player) => player.view()?.viewer)).toEqual([0, 1]));
  return { gameId, players };
}

export const day = { type: 'place', face: 'day' };
