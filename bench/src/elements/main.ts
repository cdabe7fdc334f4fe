// What the elements cost: their sizes, the time to draw a move, and the memory that a removed game leaves behind.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build } from 'esbuild';
import type { CDPSession, Page } from 'playwright-core';
import { minifyStyles } from '../../../packages/elements/build/minify-styles.js';
import { bundleScript } from '../../../packages/elements/build/script.js';
import { launchChromium } from '../../../test/chromium.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const { values: flags } = parseArgs({
  options: { sizes: { type: 'boolean' }, moves: { type: 'string', default: '400' } },
});
const MOVES = Number(flags.moves);
const GAMES = 200;

async function bundle(entry: string, format: BuildOptions['format']): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    tsconfig: 'tsconfig.json',
    plugins: [minifyStyles],
    format,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

async function printSizes(): Promise<void> {
  const entry = (name: string): Promise<string> => bundle(`packages/elements/src/${name}/index.ts`, 'esm');
  const scripts = [
    ['/table', await entry('table'), 30],
    ['/chart', await entry('chart'), 20],
    ['/replay', await entry('replay')],
    ['/game', await entry('game')],
    ['gringo.js', await bundleScript(), 85],
  ] as const;
  console.log('Minified and gzipped, with all that they import');
  for (const [name, code, limit] of scripts) {
    const size = gzipSync(code, { level: 9 }).length / 1000;
    console.log(`  ${name.padEnd(10)} ${size.toFixed(1)} kB${limit ? against(size, limit) : ''}`);
    if (limit && size > limit) process.exitCode = 1;
  }
}

async function printDrawing(page: Page, session: CDPSession): Promise<void> {
  const [wall, cpu]: [number[], number[]] = [[], []];
  for (let move = 0; move < MOVES; move++) {
    await page.evaluate('measures.rest()');
    const before = await metric(session, 'TaskDuration');
    wall.push(await page.evaluate('measures.drawMove()'));
    cpu.push(1000 * ((await metric(session, 'TaskDuration')) - before));
  }
  console.log(`A move at seven seats, from send() until it is painted, over ${MOVES} moves`);
  for (const [name, times] of [
    ['elapsed', wall],
    ['CPU time', cpu],
  ] as const) {
    const at = (share: number): number =>
      times.toSorted((a, b) => a - b)[Math.floor(share * MOVES)] ?? Number.NaN;
    console.log(
      `  ${name.padEnd(10)} median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms${against(at(0.95), 16)}`,
    );
  }
}

async function printMemory(page: Page, session: CDPSession): Promise<void> {
  console.log(`After each ${GAMES} games added and removed. The first ${GAMES} also compile the code.`);
  for (let round = 1; round <= 3; round++) {
    await page.evaluate(`measures.addAndRemoveGames(${GAMES})`);
    // An element and its DOM nodes are in two heaps, and one collection may not free both.
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const heap = (await metric(session, 'JSHeapUsedSize')) / 1e6;
    const [nodes, listeners] = [await metric(session, 'Nodes'), await metric(session, 'JSEventListeners')];
    const survivors = await page.evaluate('measures.countSurvivors()');
    console.log(
      `  heap ${heap.toFixed(2)} MB, ${nodes} DOM nodes, ${listeners} listeners, ${survivors} removed elements alive`,
    );
  }
}

async function metric(session: CDPSession, wanted: string): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
}

function against(value: number, limit: number): string {
  return ` (${value <= limit ? 'within' : 'OVER'} ${limit})`;
}

await printSizes();
if (!flags.sizes) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addScriptTag({ content: await bundle('bench/src/elements/page.ts', 'iife') });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    await printDrawing(page, session);
    await printMemory(page, session);
  } finally {
    await browser.close();
  }
}
