import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../test/chromium.js';
import { servePage } from './pages.js';

export { serve } from './pages.js';

const browser = await launchChromium();
afterAll(() => browser.close());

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
    ({ protocol, hostname }) => !/^(file|about):/.test(protocol) && hostname !== '127.0.0.1',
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

/** Opens what `servePage` serves. */
export async function openPage(content, { lang, css, script, files, head, policy, ...options } = {}) {
  return openUrl(await servePage(content, { lang, css, script, files, head, policy }), options);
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
