import { request } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../tools/soak/processes.js';
import { startRedis } from '../../../tools/soak/redis.js';
import { KEY_HEADER } from '../../server/src/protocol/messages.js';
import { NEW_TABLE, newKey, processFor } from '../../server/test/guests.js';
import { button } from './browser.js';
import { startNginx } from './nginx.js';
import { playToTheEnd, sees, startGame, UNHURRIED, WEB_DIR } from './online-page.js';

async function behindNginx(settingsOfEach) {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [port, ...ports] = await Promise.all([1, 2, 3].map(freePort));
  await startNginx(port, ports);
  const servers = await Promise.all(
    settingsOfEach.map((settings, index) =>
      processFor({
        WEB_DIR,
        REDIS_URL: redis.url,
        PORT: `${ports[index]}`,
        AWAY_MS: '600000',
        ...UNHURRIED,
        ...settings,
      }),
    ),
  );
  return { url: `https://127.0.0.1:${port}`, servers };
}

test("a game goes through the manual's nginx with TLS, and through the death of a process", async () => {
  const { url, servers } = await behindNginx([{}, {}]);
  const { host, guest } = await startGame(url);
  await button(host, 'Place a Night.').click();
  await button(guest, 'Place a Day.').waitFor();
  for (const server of servers)
    expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({ tables: 1 });
  await servers[0].kill();
  await playToTheEnd([host, guest]);
});

test('a process behind it tells its clients apart', async () => {
  const { url } = await behindNginx([
    { MAX_TABLES_PER_ADDRESS: '1', TRUSTED_PROXIES: '127.0.0.1', UNLIMITED_ADDRESSES: 'none' },
  ]);
  const { host, guest } = await startGame(url);
  await button(host, 'Place a Day.').click();
  await button(guest, 'Place a Day.').click();

  const createFrom = (localAddress) =>
    new Promise((resolve, reject) => {
      const options = {
        method: 'POST',
        localAddress,
        rejectUnauthorized: false,
        headers: { 'x-forwarded-for': '127.0.0.9', [KEY_HEADER]: newKey() },
      };
      request(`${url}/tables`, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(JSON.stringify(NEW_TABLE));
    });
  // Only Linux has more than one loopback address ready for use.
  if (process.platform === 'linux')
    expect([
      await createFrom('127.0.0.2'),
      await createFrom('127.0.0.2'),
      await createFrom('127.0.0.3'),
    ]).toEqual([200, 429, 200]);

  await guest.goto(url);
  await button(guest, 'Create a table').click();
  await sees(guest, 'Too many tables are open from your network.');
});
