// Conversations between the first release's host and player. Each is played twice: today's host must answer the
// recorded player as the released host did, and today's player must do the same for the recorded host.
import { connectRemote, createTable, serveConnection } from '@gringo/headless';
import { describe, expect, test } from 'vitest';
import { recordedLines } from './recorded.js';

const ORDINARY = ['whole-game', 'spectator-joins-late', 'table-closes', 'host-says-bye'];
const quiet = () => new Promise((resolve) => setImmediate(resolve));

/** What a later release may do: add keys to a message, and send types of message that we do not know. */
const PEERS = [
  ['the first release', (message) => [message]],
  [
    'a later release',
    (message) => [
      { type: 'novelty', id: 1 },
      { ...message, novelty: true },
    ],
  ],
];

function fakeChannel() {
  const fake = {
    sent: [],
    channel: {
      send: (text) => fake.sent.push(JSON.parse(text)),
      listen(onMessage) {
        fake.deliver = (message) =>
          onMessage(typeof message === 'string' ? message : JSON.stringify(message));
        return () => {};
      },
    },
  };
  return fake;
}

/** A greeting may say what more its side can do, and a refusal may be reworded. Nothing else may differ. */
function expectSameMessage(message, released) {
  const isGreeting = released.type === 'hello' || released.type === 'welcome';
  const expected = structuredClone(released);
  if (expected.result?.error) expected.result.error.message = expect.any(String);
  expect(message).toEqual(isGreeting ? expect.objectContaining(expected) : expected);
}

async function playTheHost(name, asSent) {
  const [{ options, viewer }, ...lines] = recordedLines(`wire/${name}.jsonl`);
  const table = createTable(options);
  const peer = fakeChannel();
  const stop = serveConnection(viewer === 'spectator' ? table.spectator() : table.seat(viewer), peer.channel);

  for (const { player, host, elsewhere, app } of lines) {
    if (host) expectSameMessage(peer.sent.shift(), host);
    else expect(peer.sent).toEqual([]);
    if (player) for (const message of asSent(player)) peer.deliver(message);
    if (elsewhere) await table.seat(elsewhere.seat).send(elsewhere);
    if (app === 'closes the table') table.close();
    if (app === 'stops serving') stop();
    await quiet();
  }
  expect(peer.sent).toEqual([]);
}

async function playThePlayer(name, asSent) {
  const [, ...lines] = recordedLines(`wire/${name}.jsonl`);
  const peer = fakeChannel();
  const connecting = connectRemote(peer.channel);
  const answers = new Map();
  let expected = { events: [] };

  for (const { player, host } of lines) {
    if (player?.type === 'move')
      answers.set(player.id, (await connecting).send(player.move, { at: player.at }));
    if (player?.type === 'bye') (await connecting).close();
    if (player) expectSameMessage(peer.sent.shift(), player);
    if (!host) continue;

    for (const message of asSent(host)) peer.deliver(message);
    if (host.type === 'result') expect(await answers.get(host.id)).toEqual(host.result);
    if (host.snapshot) expected = { ...host.snapshot, events: [...expected.events, ...host.snapshot.events] };
    if (host.type === 'bye' && expected.status === 'open') expected = { ...expected, status: 'disconnected' };
    expect((await connecting).getSnapshot()).toStrictEqual(expected);
  }
  expect(peer.sent).toEqual([]);
  expect((await connecting).resign).toBeUndefined();
  (await connecting).close();
}

describe.each(PEERS)('with a peer of %s', (_, asSent) => {
  test.each([...ORDINARY, 'another-version'])('the host keeps its side of %s', (name) =>
    playTheHost(name, asSent),
  );
  test.each(ORDINARY)('the player keeps its side of %s', (name) => playThePlayer(name, asSent));
});

test('the host answers a careless player as the released host did', () =>
  playTheHost('careless-player', (message) => [message]));

test('the player gives up on a host of another version', async () => {
  const peer = fakeChannel();
  const connecting = connectRemote(peer.channel);
  peer.deliver({ type: 'unsupported', version: 2 });
  await expect(connecting).rejects.toMatchObject({ code: 'unsupported-version' });
});
