import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../test/chromium.js';

const browser = await launchChromium();
const outDir = mkdtempSync(join(tmpdir(), 'gringo-web-'));
afterAll(async () => {
  await browser.close();
  rmSync(outDir, { recursive: true });
});

/** Tests run with NODE_ENV=test, so this is React's development build, with StrictMode and all its warnings. */
export async function buildPage(env) {
  Object.assign(process.env, env);
  await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
  return outDir;
}

/** A person's browser. The test fails if it logs an unexpected error, or asks anything of another host. */
export async function newPage({ expectedErrors = /^$/, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  // Bots think for real, which takes long on a busy machine.
  context.setDefaultTimeout(120_000);
  const problems = [];
  context.on(
    'console',
    (message) =>
      message.type() === 'error' && !expectedErrors.test(message.text()) && problems.push(message.text()),
  );
  context.on('weberror', (error) => problems.push(String(error.error())));
  await context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return context.newPage();
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
export const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
export const board = (page) => page.locator('[part~=board]');
export const moveCount = async (page) => Number(await board(page).getAttribute('data-moves'));
export const phase = (page) => board(page).getAttribute('data-phase');

/** Takes the last move on offer until the game is won, by `'click'` or by `'tap'`. */
export async function clickToTheEnd(page, gesture = 'click') {
  const victory = page.locator('[part~=victory]');
  const control = page
    .locator('button[part~=move]')
    .or(page.getByRole('button', { name: /^(Show my cards|Next round|Skip to the result)$/ }))
    .last();
  while (!(await victory.isVisible())) {
    await control.or(victory).first().waitFor();
    // A control can go away before it is pressed, as when the game ends on another player's move.
    if (await control.isVisible()) await control[gesture]({ timeout: 5000 }).catch(() => {});
  }
}
