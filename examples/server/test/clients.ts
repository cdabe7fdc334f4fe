import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder, startProcess } from '../soak/processes.js';
import { createOnlineTable, joinTable, newToken } from '../src/client/index.js';
import { enterRoom } from '../src/client/requests.js';

export const soon = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 });

export const day = { type: 'place', face: 'day' };

export const newTable = (choices = {}) => ({
  token: newToken(),
  name: 'North',
  seats: 2,
  level: 'easy',
  ...choices,
});

export async function serverFor(settings = {}, through = []) {
  const data = scratchFolder();
  const all = { PORT: '0', DATA_DIR: data.path, BOT_DELAY_MS: '0', ...settings };
  const server = await startProcess(all, through).catch((error) => {
    data.remove();
    throw error;
  });
  return {
    ...server,
    data: data.path,
    stop: () => server.kill().then(data.remove),
    storedText(gameId) {
      const folder = join(all.DATA_DIR, gameId);
      return readFileSync(join(folder, readdirSync(folder)[0], 'game.json'), 'utf8');
    },
  };
}

export const post = (url, body, headers = {}) =>
  fetch(url, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });

/** Joins through the client that the page uses, and waits until it is in or has been refused. */
export async function joinAs(url, gameId, guest) {
  const client = { guest, state: undefined };
  const table = joinTable({ url, gameId, guest, onChange: (state) => Object.assign(client, { state }) });
  onTestFinished(table.leave);
  await soon(() => expect(client.state?.status).toMatch(/online|ended/));
  return Object.assign(client, table, {
    lobby: () => client.state.lobby,
    snapshot: () => client.state.connection?.getSnapshot(),
    view: () => client.snapshot()?.view,
    send: (move) => client.state.connection.send(move),
  });
}

/** Joins with a bare Colyseus room, to send what the client never would. */
export async function rawRoom(url, gameId, guest) {
  const room = await enterRoom(url, gameId, guest);
  const heard = [];
  room.onMessage('*', (type, message) => heard.push([type, message]));
  onTestFinished(() => room.connection.close());
  return { room, heard, closed: new Promise((resolve) => room.onLeave(resolve)) };
}

/** A table that has not started, with two people in the first two seats. */
export async function seatTwo(url, choices = {}) {
  const creator = newTable(choices);
  const gameId = await createOnlineTable(url, creator);
  const first = await joinAs(url, gameId, { token: creator.token, name: creator.name });
  return { gameId, players: [first, await joinAs(url, gameId, { token: newToken(), name: 'South' })] };
}

export async function startGame(url, choices = {}) {
  const { gameId, players } = await seatTwo(url, choices);
  players[0].start();
  await soon(() => expect(players.map((player) => player.view()?.viewer)).toEqual([0, 1]));
  return { gameId, players };
}

/** A room takes one client's messages in order, so once this move is answered, it has had all the earlier ones. */
export const roundTrip = (client) => client.send({ type: 'pass' });
