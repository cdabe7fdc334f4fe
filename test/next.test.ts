// A new Next.js app, made from the tarball and the manual's samples, built for production and played in Chromium.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { freePort, launch } from '../tools/soak/processes.js';
import { launchChromium } from './chromium.js';
import { project } from './projects.js';
import { sampleWith } from './samples.js';

const FILES = {
  'next.config.js': 'export default { experimental: { agentUpgrade: false } };',
  'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
    return <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}</body></html>;
  }`,

  // One game against bots, in the browser.
  'lib/app.tsx': `${sampleWith('docs/react.md', 'function App()')} export { Game };`,
  'app/page.tsx': `import { App } from '../lib/app';
    export default function Page() { return <App />; }`,

  // One on the app's own route. Its sign-in is a cookie that names the player.
  'lib/host.ts': `${sampleWith('docs/online.md', 'libsql', "import { createHost } from 'gringo/server';")}
    export const host = createHost({ store });
    export const userIdOf = async ({ headers }: Request) => /player=(\\w+)/.exec(headers.get('cookie') ?? '')?.[1];`,
  'app/games/[game]/route.ts': sampleWith(
    'docs/online.md',
    'const POST',
    "import { host, userIdOf } from '../../../lib/host';",
  ),
  'app/new/page.tsx': `import { redirect } from 'next/navigation';
    import { host } from '../../lib/host';
    async function invite() {
      'use server';
      const players = [{ id: 'u0' }, { id: 'u1' }, {}];
      redirect(\`/hooks/\${await host.create({ players, bots: [null, null, 'normal'] })}\`);
    }
    export default function Page() { return <form action={invite}><button>Invite</button></form>; }`,
  'lib/online.tsx': sampleWith('packages/react/src/remote.ts', 'function Online'),
  'app/hooks/[game]/page.tsx': `import { Game } from '../../../lib/app';
    import { Online } from '../../../lib/online';
    export default async function Page({ params }: { params: Promise<{ game: string }> }) {
      return <Online game={(await params).game}><Game /></Online>;
    }`,
  'app/tag/[game]/page.tsx': `import { GringoTable } from 'gringo/elements/react';
    export default async function Page({ params }: { params: Promise<{ game: string }> }) {
      return <GringoTable src={\`/games/\${(await params).game}\`} pace={0} />;
    }`,
};

let server, origin, browser;
beforeAll(async () => {
  const libraries = 'next@16.5 react@19 react-dom@19 libsql@0.5 typescript@6 @types/react@19 @types/node@20';
  const app = project('next', inject('tarballs').whole, ...libraries.split(' '));
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(app.path, file)), { recursive: true });
    app.write(file, text);
  }
  const next = 'node_modules/next/dist/bin/next';
  expect(app.run('node', next, 'build')).not.toMatch(/telemetry/i);
  const args = [next, 'start', '--hostname', '127.0.0.1', '--port', `${await freePort()}`];
  origin = `http://127.0.0.1:${args.at(-1)}`;
  server = await launch('node', args, { NEXT_TELEMETRY_DISABLED: '1' }, /(Ready) in/, { cwd: app.path });
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  await server?.kill();
});

/** The test fails if the page complains, as it does when it hydrates wrongly. */
async function open(path, player = '') {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  onTestFinished(() => page.close().then(() => expect(problems).toEqual([])));
  page.setDefaultTimeout(120_000);
  await page.context().addCookies([{ name: 'player', value: player, url: origin }]);
  await page.goto(origin + path);
  return page;
}

/** Presses the first of `moves` whenever there is one, until `end` shows. Gives the number of presses. */
async function play(moves, end) {
  for (let presses = 0; ; presses++) {
    await moves.or(end).first().waitFor();
    if (await end.isVisible()) return presses;
    // Another player's blind pick can take the button away.
    await moves
      .first()
      .click({ timeout: 1000 })
      .catch(() => {});
    await moves.page().waitForTimeout(100);
  }
}

const playByHooks = (page) =>
  play(page.getByRole('button').filter({ hasNotText: 'New game' }), page.getByText('wins the game'));

test('the first sample of the React page plays a game', async () => {
  expect(await playByHooks(await open('/'))).toBeGreaterThan(2);
});

test('one player on the hooks and one on the table play a game on the route handler', async () => {
  const first = await open('/new', 'u0');
  await first.getByRole('button', { name: 'Invite' }).click();
  await first.waitForURL(/hooks/);
  const second = await open(new URL(first.url()).pathname.replace('hooks', 'tag'), 'u1');
  const victory = second.locator('[part~=victory]');
  const presses = await Promise.all([playByHooks(first), play(second.locator('[part~=move]'), victory)]);
  expect(Math.min(...presses)).toBeGreaterThan(1);
  expect(server.output()).not.toMatch(/error/i);
});
