// Runs the samples of docs/online.md as they are printed, with what they only declare filled in.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@gringo/online/client';
import { build } from 'esbuild';
import { afterAll, expect, onTestFinished } from 'vitest';
import { sampleWith } from '../../../test/samples.js';
import { ROOT } from '../../../test/shell.js';
import { playToTheEnd } from '../test/site.js';

const HERE = join(ROOT, 'packages/online');
mkdirSync(join(HERE, 'node_modules/.cache'), { recursive: true });
const folder = mkdtempSync(join(HERE, 'node_modules/.cache/samples-'));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;

/** The tests' sign-in is a cookie that names the player. Express has its headers as an object. */
export const SIGN_IN = `const userIdOf = async ({ headers }) =>
  /player=(\\w+)/.exec(headers.cookie ?? headers.get?.('cookie'))?.[1];`;

/** The page's one block in this language. */
export const blockIn = (language) =>
  readFileSync(join(ROOT, 'docs/online.md'), 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

/** Bundles the sample that has this text, on the source of `gringo`, and gives the file. */
export async function bundleSample(text, prelude = '', page = 'docs/online.md') {
  const outfile = join(folder, `${++count}.mjs`);
  await build({
    stdin: {
      contents: sampleWith(page, text, prelude)
        .replace(/'gringo(\/text)?'/g, "'@gringo/core$1'")
        .replaceAll("'gringo/", "'@gringo/online/"),
      loader: 'ts',
      resolveDir: HERE,
    },
    tsconfig: join(ROOT, 'tsconfig.json'),
    external: ['pg', 'libsql', 'hono', 'express', '@hono/node-server'],
    bundle: true,
    format: 'esm',
    outfile,
  });
  return outfile;
}

/** Imports that sample, with these values for the names that it declares. */
export async function importSample(text, given = {}) {
  globalThis.givenToTheSample = given;
  const prelude = `${SIGN_IN} const { ${Object.keys(given)} } = globalThis.givenToTheSample;`;
  return import(await bundleSample(text, prelude));
}

/** Gives the address of a server that is starting on loopback, and closes it with the test. */
export async function addressOf(server) {
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export const TWO_PEOPLE = { players: [{ id: 'u0' }, { id: 'u1' }], seed: 'test' };

/** Plays a game over HTTP, as u0 at the first address and as u1 at the last. Each must hear every move, once. */
export async function expectWholeGame(host, game, ...origins) {
  const urls = [origins[0], origins.at(-1)].map((origin) => `${origin}/games/${game}`);
  await expect(connect(urls[0])).rejects.toMatchObject({ code: 'forbidden' });
  const heard = await Promise.all(
    urls.map(async (url, seat) => {
      const connection = await connect(url, { headers: { cookie: `player=u${seat}` } });
      onTestFinished(connection.close);
      const told = [connection.getSnapshot()];
      connection.subscribe((snapshot) => told.push(snapshot));
      return { connection, told };
    }),
  );
  await Promise.all(heard.map(({ connection }) => playToTheEnd(connection)));
  const { moves } = await host.record(game);
  for (const { told } of heard)
    expect(told.map(({ view, status }) => [view.moveCount, status])).toEqual(
      [...moves.keys(), moves.length].map((moveCount) => [moveCount, 'open']),
    );
}
