import { cpSync } from 'node:fs';
import { Client } from 'colyseus.js';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../soak/processes.js';
import { serverFor, soon } from './clients.js';
import { playReleasedGames, readPinned } from './released-games.js';

test('games that the first release stored on disk open and play on', async () => {
  const data = scratchFolder();
  cpSync(new URL('released/data-dir', import.meta.url), data.path, { recursive: true });
  const server = await serverFor({ DATA_DIR: data.path });
  onTestFinished(() => server.stop().then(data.remove));
  await playReleasedGames(server.url, { waiting: '61c9f99d6e209f539518', playing: '708dcef520e838515ccd' });
});

test('a client of the first release hears all that it heard from its own server', async () => {
  const { url, stop } = await serverFor();
  onTestFinished(stop);
  const clients = [];
  let gameId: string | undefined;

  async function request({ client, post, body, status, code }) {
    const response = await fetch(url + post.replace(':gameId', gameId), { method: 'POST', body });
    const answer = await response.json();
    expect([response.status, answer.code]).toEqual([status, code]);
    gameId ??= answer.gameId;
    if (!answer.room) return;
    const room = await new Client(url).consumeSeatReservation(answer);
    onTestFinished(() => room.connection.close());
    const heard = [];
    room.onMessage('*', (type, body) =>
      heard.push({ type, body: type === 'wire' ? JSON.parse(body) : body }),
    );
    clients[client] = { room, heard };
  }

  // A later server may add messages and fields. Messages of one type keep their order.
  function takeHeard({ client, hears, body }) {
    const { heard } = clients[client];
    const matches = (message) => {
      try {
        expect(message).toMatchObject({ type: hears, body });
        return true;
      } catch {
        return false;
      }
    };
    const index = heard.findIndex(matches);
    expect(index, JSON.stringify({ missing: body, heard })).not.toBe(-1);
    heard.splice(0, heard.length, ...heard.filter(({ type }, at) => type !== hears || at > index));
  }

  for (const step of readPinned('conversation.jsonl')) {
    if (step.post) await request(step);
    else if (step.says) clients[step.client].room.send(step.says, step.body);
    else await soon(() => takeHeard(step));
  }
});
