// What the elements cost: their sizes, the time to draw a move, and the memory that a removed game leaves behind.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build } from 'esbuild';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { minifyTemplates } from '../../../../packages/elements/build/minify-templates.js';
import { bundleScript } from '../../../../packages/elements/build/script.js';
import { launchChromium } from '../../../../test/chromium.js';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const { values: flags } = parseArgs({
  options: { sizes: { type: 'boolean' }, moves: { type: 'string', default: '400' } },
});
const MOVES = Number(flags.moves);
const GAMES = 200;
const ROUNDS = 6;

interface Bundle {
  readonly code: string;
  readonly hasXstate: boolean;
}

async function bundle(entry: string, format: BuildOptions['format']): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    tsconfig: 'tsconfig.json',
    plugins: [minifyTemplates],
    format,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const files = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return {
    code: outputFiles.map(({ text }) => text).join(''),
    hasXstate: files.some(([path, { bytesInOutput }]) => path.includes('/xstate/') && bytesInOutput > 0),
  };
}

/** In kB. The run fails above a ceiling, so that a size which has missed its goal still cannot grow unseen. */
const LIMITS: Readonly<Record<string, { readonly goal: number; readonly ceiling: number }>> = {
  '/table': { goal: 40, ceiling: 53 },
  'gringo.js': { goal: 115, ceiling: 128 },
};

function printSize(name: string, code: string, note = ''): void {
  const size = gzipSync(code, { level: 9 }).length / 1000;
  const limit = LIMITS[name];
  console.log(`  ${name.padEnd(10)} ${size.toFixed(1)} kB${limit ? against(size, limit.goal) : ''}${note}`);
  if (limit && size > limit.ceiling) fail(`${name} is over its ceiling of ${limit.ceiling} kB.`);
}

async function printSizes(): Promise<void> {
  console.log('Minified and gzipped, with all that they import');
  for (const name of ['table', 'chart', 'replay', 'game']) {
    const { code, hasXstate } = await bundle(`packages/elements/src/${name}/index.ts`, 'esm');
    printSize(`/${name}`, code, hasXstate ? ', with xstate' : '');
    // Only a game runs an actor.
    if (hasXstate !== (name === 'game')) fail(`/${name} ${hasXstate ? 'holds' : 'lacks'} xstate.`);
  }
  printSize('gringo.js', await bundleScript(), ', with xstate');
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** A mark in Chromium's trace has the time, and the CPU time that its thread has used, both in microseconds. */
interface Mark {
  readonly name: string;
  readonly ts: number;
  readonly tts: number;
}

async function printDrawing(browser: Browser, page: Page): Promise<void> {
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  for (let move = 0; move < MOVES; move++) await page.evaluate('measures.rest().then(measures.drawMove)');
  const marks: Mark[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const timesOf = (clock: 'ts' | 'tts'): number[] => {
    const read = (wanted: string): number[] =>
      marks.filter(({ name }) => name === wanted).map((mark) => mark[clock] / 1000);
    const sent = read('sent');
    return read('painted').map((painted, move) => painted - (sent[move] ?? Number.NaN));
  };
  console.log(`A move at seven seats, from send() until it is painted, over ${MOVES} moves`);
  for (const [name, times] of [
    ['elapsed', timesOf('ts')],
    ['CPU time', timesOf('tts')],
  ] as const) {
    const at = (share: number): number =>
      times.toSorted((a, b) => a - b)[Math.floor(share * MOVES)] ?? Number.NaN;
    console.log(
      `  ${name.padEnd(10)} median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms${against(at(0.95), 16)}`,
    );
  }
}

async function printMemory(page: Page, session: CDPSession): Promise<void> {
  console.log(
    `After each ${GAMES} games added and removed. The first rounds also compile and optimise the code.`,
  );
  for (let round = 1; round <= ROUNDS; round++) {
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
    await page.addScriptTag({ content: (await bundle('tools/bench/src/elements/page.ts', 'iife')).code });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    await printDrawing(browser, page);
    await printMemory(page, session);
  } finally {
    await browser.close();
  }
}
