import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '@gringo/headless/internal';
import compression from 'compression';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, launch, scratchFolder } from '../../../tools/soak/processes.js';
import { expectAccessible, openUrl } from '../../elements/e2e/browser.js';
import { elementsScript } from '../../elements/e2e/bundles.js';
import { DEVICES, PRESS, playToTheEnd } from '../../elements/e2e/players.js';
import { DAY, openSite, playToTheEnd as playByProgram, until } from '../test/site.js';
import { addressOf, blockIn, importSample, TWO_PEOPLE } from './manual.js';

/** The manual's Express app with compression on. A visit to /as/NAME signs in, and shows the game. */
async function openApp({ tag = 'pace="0"', ...options } = {}) {
  const site = await openSite({ clock: systemClock, ...options });
  const { games } = await importSample('express.Router', { host: site.host });
  const line = { isDown: false, open: new Set() };
  const app = express()
    .use(compression({ threshold: 0 }))
    .use('/games', (request, response, next) => {
      if (line.isDown) return request.socket.destroy();
      line.open.add(response.on('close', () => line.open.delete(response)));
      next();
    })
    .use(games)
    .get('/favicon.ico', (_, response) => response.end())
    .get('/gringo.js', (_, response) => response.type('js').send(elementsScript))
    .get('/as/:player', (request, response) =>
      response
        .cookie('player', request.params.player)
        .send(`<!doctype html><html lang="en"><title>Gringo</title>
        <meta name="viewport" content="width=device-width, initial-scale=1"><script src="/gringo.js"></script>
        <body style="margin: 0"><main><h1 style="position: absolute; clip-path: inset(50%)">Gringo</h1>
        <gringo-table src="/games/${site.game}" ${tag}></gringo-table></main>`),
    );
  const origin = await addressOf(app.listen(0, '127.0.0.1'));
  const visit = (player, more, via = origin) =>
    openUrl(`${via}/as/${player}`, { expectedErrors: /Failed to load resource/, ...more });
  return { ...site, line, origin, visit };
}

const boardAt = (page, moves) => page.locator(`[part~=board][data-moves="${moves}"]`).waitFor();
const button = (page, name) => page.getByRole('button', { name });

/** The manual's settings, in an nginx that also compresses all that it can. */
async function behindNginx(origin) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const file = join(folder.path, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; gzip on; gzip_types *; ${folders.join(' ')}
      server { listen 127.0.0.1:${port}; ${blockIn('nginx').replace('http://127.0.0.1:3000', origin)} } }`,
  );
  const command = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';
  const nginx = await launch(command, ['-e', 'stderr', '-p', folder.path, '-c', file], {}, /nginx\/(\S+)/);
  onTestFinished(() => nginx.kill().then(folder.remove));
  return `http://127.0.0.1:${port}`;
}

test("a game through nginx and Express's compression holds no change back, and can be reviewed", async () => {
  // A reply outlasts the test, so a change that waited for the end of one would never show.
  const app = await openApp({ create: TWO_PEOPLE, wait: 600_000, review: true });
  const page = await app.visit('u0', {}, await behindNginx(app.origin));
  await boardAt(page, 0);
  await until(() => expect(app.line.open.size).toBe(1));
  const streams = [];
  page.on('request', (request) => request.method() === 'GET' && streams.push(request.url()));
  await Promise.all([playToTheEnd(page, PRESS.mouse), playByProgram(await app.join('u1'))]);
  expect(streams).toEqual([]);

  await page.evaluate((game) => {
    document.querySelector('main').innerHTML = `<gringo-replay src="/games/${game}?record"></gringo-replay>`;
  }, app.game);
  expect(await page.getByRole('slider').getAttribute('max')).toBe(`${(await app.record()).moves.length}`);
});

describe('<gringo-table src>', () => {
  test('says that a stranger has no seat, and that a game is missing, and tells the page', async () => {
    const page = await (await openApp()).visit('stranger');
    await page.getByRole('alert').getByText('You have no seat').waitFor();
    await expectAccessible(page);
    const code = await page.locator('gringo-table').evaluate((table) => {
      table.src = '/games/missing';
      return new Promise((resolve) =>
        table.addEventListener('gringo-error', ({ detail }) => resolve(detail.code)),
      );
    });
    expect(code).toBe('not-found');
    await page.getByText('There is no such game.').waitFor();
  });

  test('waits for a host that is down, and comes back after a lost line', async () => {
    const { line, visit, move } = await openApp();
    line.isDown = true;
    const page = await visit('u1');
    await page.getByText('Still trying').waitFor();
    line.isDown = false;
    await boardAt(page, 0);

    await until(() => expect(line.open.size).toBe(1));
    line.isDown = true;
    for (const response of line.open) response.destroy();
    await page.getByText('The connection is lost.').waitFor();
    await move('u0', DAY);
    line.isDown = false;
    await boardAt(page, 1);
    expect(await page.getByText('The connection is lost.').count()).toBe(0);
  });

  test('keeps its connection when it is moved, closes it when it is removed, and opens another', async () => {
    const { line, visit, move } = await openApp();
    const page = await visit('u1');
    await until(() => expect([...line.open].map(({ req }) => req.query.after)).toEqual(['0']));
    const table = await page.locator('gringo-table').elementHandle();
    const statuses = await table.evaluate(async (element) => {
      const { connection } = element;
      const seen = [];
      for (const change of [() => document.body.append(element), () => element.remove()]) {
        change();
        await element.updateComplete;
        seen.push(connection.getSnapshot().status);
      }
      return seen;
    });
    expect(statuses).toEqual(['open', 'closed']);
    await until(() => expect(line.open.size).toBe(0));
    await move('u0', DAY);
    await table.evaluate((element) => document.body.append(element));
    await boardAt(page, 1);
  });

  test('offers the seat back from a stand-in', async () => {
    const { host, game, visit, look } = await openApp();
    const page = await visit('u1', DEVICES.touch);
    await boardAt(page, 0);
    await host.standIn(game, 'u1');
    await button(page, 'I am back').waitFor();
    await expectAccessible(page);
    await button(page, 'I am back').tap();
    await button(page, 'I am back').waitFor({ state: 'detached' });
    expect((await look('u1')).standIns).toBeUndefined();
  });

  test("plays back what has happened since the player's last move, though their clock runs", async () => {
    const { visit, move, line } = await openApp({ tag: '', turnTimeout: 86_400_000 });
    for (const player of ['u0', 'u1', 'u2']) await move(player, DAY);
    const page = await visit('u0', DEVICES.touch);
    await boardAt(page, 3);
    await page.locator('[part~=board]').evaluate((board) => {
      globalThis.shown = [];
      new MutationObserver(() => shown.push([board.dataset.moves, performance.now()])).observe(board, {
        attributeFilter: ['data-moves'],
      });
    });
    await button(page, 'Show what I missed').tap();
    await page.waitForFunction(() => shown.length === 3);
    const seen = await page.evaluate(() => shown);
    expect(seen.map(([moves]) => moves)).toEqual(['1', '2', '3']);
    expect(seen[2][1] - seen[1][1]).toBeGreaterThan(400);
    await page.locator('[part~=move]').first().tap();
    await boardAt(page, 4);
    expect(await button(page, /missed|Skip/).count()).toBe(0);
    await until(() => expect(line.open.size).toBe(1));
  });

  test('drops that offer when the player moves', async () => {
    const { visit, move } = await openApp();
    await move('u0', DAY);
    const page = await visit('u1');
    await button(page, 'Show what I missed').waitFor();
    await page.locator('[part~=move]').first().click();
    await button(page, 'Show what I missed').waitFor({ state: 'detached' });
  });
});

test('gringo.js has connect', async () => {
  const { visit, game } = await openApp();
  const page = await visit('u2');
  const viewer = (url) => Gringo.connect(url).then((connection) => connection.getSnapshot().view.viewer);
  expect(await page.evaluate(viewer, `/games/${game}`)).toBe(2);
});
