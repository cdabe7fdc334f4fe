import { request } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, scratchFolder, startProcess, startRedis } from '../../server/soak/processes.js';
import { newTable } from '../../server/test/clients.js';
import { button } from './browser.js';
import { startNginx } from './nginx.js';
import { playToTheEnd, sees, startGame, UNHURRIED, WEB_DIR } from './online-page.js';

async function behindNginx(settingsOfEach) {
  const folder = scratchFolder();
  const redis = await startRedis(await freePort(), folder.path);
  onTestFinished(() => redis.kill().then(folder.remove));
  const [port, ...ports] = await Promise.all([1, 2, 3].map(freePort));
  await startNginx(port, ports);
  const servers = await Promise.all(
    settingsOfEach(`127.0.0.1:${port}`).map((settings, index) =>
      startProcess({
        WEB_DIR,
        REDIS_URL: redis.url,
        PORT: `${ports[index]}`,
        AWAY_MS: '600000',
        ...UNHURRIED,
        ...settings,
      }),
    ),
  );
  onTestFinished(() => Promise.all(servers.map((server) => server.kill())));
  return { url: `https://127.0.0.1:${port}`, servers };
}

test("a game goes through the manual's nginx with TLS, and through the death of its process", async () => {
  const { url, servers } = await behindNginx((host) =>
    [1, 2].map((n) => ({ PUBLIC_ADDRESS: `${host}/p${n}` })),
  );
  const { host, guest } = await startGame(url);
  const sockets = [];
  guest.on('websocket', (socket) => sockets.push(socket.url()));
  await button(host, 'Place a Night.').click();
  await button(guest, 'Place a Day.').waitFor();

  const tables = await Promise.all(
    servers.map(async (server) => (await (await fetch(`${server.url}/health`)).json()).tables),
  );
  const owner = tables.indexOf(1);
  await servers[owner].kill();
  await playToTheEnd([host, guest]);
  expect(sockets.at(-1)).toMatch(`${url.replace('https', 'wss')}/p${2 - owner}/`);
});

test('one process with Redis needs no PUBLIC_ADDRESS behind it, and tells its clients apart', async () => {
  const { url } = await behindNginx(() => [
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
        headers: { 'x-forwarded-for': '127.0.0.9' },
      };
      request(`${url}/tables`, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(JSON.stringify(newTable()));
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
