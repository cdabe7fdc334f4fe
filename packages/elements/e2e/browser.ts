import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../test/chromium.js';
import { elementsScript, engineScript } from './bundles.js';

const browser = await launchChromium();
afterAll(() => browser.close());

const TYPES = { '': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves these files, by path, under a strict content policy, until the test ends. */
export async function serve(files, policy = "default-src 'self'") {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const body = pathname === '/favicon.ico' ? '' : files[pathname];
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': `${TYPES[extname(pathname)] ?? 'application/json'}; charset=utf-8`,
      'content-security-policy': policy,
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Opens an address. The test fails if the page logs an unexpected error, or asks anything of another host. */
export async function openUrl(url, { expectedErrors = /^$/, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  const problems = [];
  const report = (text) => expectedErrors.test(text) || problems.push(text);
  context.on('console', (message) => message.type() === 'error' && report(message.text()));
  context.on('weberror', (error) => report(String(error.error())));
  await context.route(
    ({ protocol, hostname }) => protocol !== 'file:' && hostname !== '127.0.0.1',
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** A page with this content, the elements (unless `script` is false) and `window.gringo`. */
export async function openPage(
  content,
  { lang = 'en', css = '', script = true, files, head = '', policy, ...options } = {},
) {
  const url = await serve(
    {
      '/': `<!doctype html>
      <html lang="${lang}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Gringo</title>${head}
      <link rel="stylesheet" href="/page.css">
      <script src="/engine.js"></script>
      ${script ? '<script src="/gringo.js"></script>' : ''}
      <main><h1>Gringo</h1>${content}</main>`,
      '/page.css': `:root { color-scheme: light dark; background: Canvas } body { margin: 0 }
      h1 { position: absolute; margin: 0; clip-path: inset(50%) } ${css}`,
      '/engine.js': engineScript,
      '/gringo.js': elementsScript,
      ...files,
    },
    policy,
  );
  return openUrl(url, options);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** No violation by axe, and no sideways scroll. */
export async function expectAccessible(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** The size in pixels of the smallest text that is drawn, inside shadow roots and scaled pictures too. */
export function smallestText(page) {
  return page.locator('main *').evaluateAll((elements) => {
    const hasText = ({ childNodes }) =>
      [...childNodes].some((node) => node instanceof Text && node.data.trim());
    const sizes = elements
      .filter((element) => hasText(element) && element.getClientRects().length > 0)
      .map(
        (element) =>
          Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1),
      );
    return Math.min(...sizes);
  });
}
