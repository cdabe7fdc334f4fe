import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, inject, test } from 'vitest';
import { entriesOf, PACKAGES, project, WON, wholeGame } from './projects.js';
import { ROOT, run } from './shell.js';

const { whole, parts } = inject('tarballs');
const react = ['react@19', 'react-dom@19', '@types/react@19'];
const projects = { whole: project('whole', whole, ...react), parts: project('parts', ...parts, ...react) };

/** The classic script and the manifest have no types, and are read by pages and tools, not imported. */
const notModules = [
  '--exclude-entrypoints',
  ...['.', './elements'].flatMap((folder) => [`${folder}/gringo.js`, `${folder}/custom-elements.json`]),
];

test.each([whole, ...parts].map((path) => [path.split('/').at(-1), path]))(
  '%s is clean under publint and attw',
  (_, path) => {
    expect(
      run(join(ROOT, 'test'), 'pnpm', 'exec', 'publint', 'run', path, '--strict', '--level', 'warning'),
    ).toContain('All good');
    expect(run(join(ROOT, 'test'), 'pnpm', 'exec', 'attw', path, ...notModules)).toContain(
      'No problems found',
    );
  },
);

test.each(PACKAGES)('@gringo/%s is published as public', (name) => {
  const manifest = readFileSync(
    join(projects.parts.path, 'node_modules/@gringo', name, 'package.json'),
    'utf8',
  );
  expect(JSON.parse(manifest).publishConfig).toEqual({ access: 'public' });
});

describe.each(['whole', 'parts'])('installed as %s', (kind) => {
  const [app, entries] = [projects[kind], entriesOf[kind]];
  const loaders = [
    ['import', 'mjs'],
    ['require', 'cjs'],
  ];

  test.each(loaders)('plays a game through %s', (load, extension) => {
    expect(app.run('node', app.write(`game.${extension}`, wholeGame(load, entries)))).toMatch(WON);
  });

  test.each(loaders)('hosts a game for its client through %s', (load, extension) => {
    const program = `(async () => {
      const [{ createHost, memoryStore }, { connect }] = [await ${load}('${entries.server}'), await ${load}('${entries.client}')];
      const host = createHost({ store: memoryStore() });
      const game = await host.create({ players: [{ id: 'me' }, {}], bots: [null, 'normal'] });
      const me = await connect('http://site', { fetch: (url, init) => host.handle(new Request(url, init), { game, player: 'me' }) });
      await me.send({ type: 'place', face: 'day' });
      console.log(me.getSnapshot().view.moveCount);
      me.close();
    })();`;
    expect(app.run('node', app.write(`online.${extension}`, program))).toBe('2\n');
  });

  test.each(loaders)('renders with React through %s', (load, extension) => {
    const page = `(async () => {
      const [{ createElement: h }, { renderToString }, hooks] = [await ${load}('react'), await ${load}('react-dom/server'), await ${load}('${entries.react}')];
      const Phase = () => hooks.useView((view) => view.phase);
      const Game = () => h(hooks.GringoProvider, { connection: hooks.useTable({ players: 2 }).seat(0) }, h(Phase));
      console.log(renderToString(h(Game)));
    })();`;
    expect(app.run('node', app.write(`page.${extension}`, page))).toBe('placement\n');
  });

  test('where one part of an app imports and another requires, errors and the provider are recognised', () => {
    const program = `import { createRequire } from 'node:module';
      import { createElement as h } from 'react';
      import { renderToString } from 'react-dom/server';
      const require = createRequire(import.meta.url);
      const load = async (how) => ({ ...(await how('${entries.core}')), ...(await how('${entries.headless}')), ...(await how('${entries.react}')) });
      const [imported, required] = [await load((name) => import(name)), await load(require)];
      for (const [one, other] of [[imported, required], [required, imported]]) {
        try { one.createGame({ players: 1 }); } catch (error) { console.log(error instanceof other.GringoError); }
        console.log(other.viewFor(one.createGame({ players: 2 }), 0).phase);
        const Phase = () => other.useView().phase;
        console.log(renderToString(h(one.GringoProvider, { connection: one.createTable({ players: 2 }).seat(0) }, h(Phase))));
      }
      console.log(imported.GringoError === required.GringoError, new Error() instanceof imported.GringoError);`;
    expect(app.run('node', app.write('mixed.mjs', program))).toBe(
      `${'true\nplacement\nplacement\n'.repeat(2)}false false\n`,
    );
  });

  test.each(loaders)('every entry of the elements loads on a server through %s', (load, extension) => {
    const program = `(async () => {
      for (const entry of ['', '/table', '/game', '/replay', '/chart']) await ${load}('${entries.elements}' + entry);
      const [{ createElement: h }, { renderToString }] = [await ${load}('react'), await ${load}('react-dom/server')];
      console.log(renderToString(h((await ${load}('${entries.elements}/react')).GringoGame)));
    })();`;
    expect(app.run('node', app.write(`server.${extension}`, program))).toContain('<gringo-game');
  });

  test.each(['react', 'elements/react'])('%s is marked as client code', (entry) => {
    const name = entry.replace(/^\w+/, (first) => entries[first]);
    const files = `import { createRequire } from 'node:module';
      console.log(import.meta.resolve('${name}'), createRequire(import.meta.url).resolve('${name}'));`;
    for (const file of app.run('node', app.write('files.mjs', files)).trim().split(' ')) {
      expect(readFileSync(new URL(file, 'file://'), 'utf8')).toMatch(
        /^(['"]use strict['"];\s*)?['"]use client['"];/,
      );
    }
  });

  const consumer = `
    import { applyMove, createGame, gringoMachine, stateOf, viewFor } from '${entries.core}';
    import { describeMove } from '${entries.text}';
    import { createTable } from '${entries.headless}';
    import { searchBot } from '${entries.bots}';
    import { useGameEvent, useMoves } from '${entries.react}';
    import { createActor, setup } from 'xstate';

    export const machine = gringoMachine;
    export const actor = createActor(machine, { input: { players: [{ continent: 'asia' }, {}] as const } });
    export const snapshot = actor.getSnapshot();
    export const parent = setup({ actors: { machine } }).createMachine({ invoke: { src: 'machine', input: { players: 2 } } });
    export const view = viewFor(stateOf(snapshot), 0);
    export const table = createTable({ players: 2, bots: { 1: searchBot() } });
    export const words = view.legalMoves.map((move) => describeMove(move, view, 'ru'));
    export const result = applyMove(createGame({ players: 2 }), { type: 'pass', seat: 0 });
    export const useBoth = () => [useMoves(), useGameEvent('bidMade', (event) => event.amount.toFixed())] as const;
    export const winner: number | undefined = snapshot.matches('victory') ? snapshot.output?.winner : undefined;
    actor.on('cardRevealed', (event) => event.owner.toFixed());

    // @ts-expect-error A bid has no face.
    actor.send({ type: 'bid', seat: 0, face: 'day' });
    // @ts-expect-error There is no such face.
    table.seat(0).send({ type: 'place', face: 'dusk' });
    // @ts-expect-error There is no such state.
    snapshot.matches('bidding');
    // @ts-expect-error A view is read-only.
    view.toAct.push(1);
    // @ts-expect-error A table needs players or a record.
    createTable({});
  `;

  test.each([
    ['nodenext', { module: 'nodenext' }, ['consumer.mts', 'consumer.cts']],
    ['bundler', { module: 'esnext', moduleResolution: 'bundler' }, ['consumer.ts']],
  ])(
    'a strict consumer that re-exports the machine compiles under %s, and a wrong move does not',
    (_, options, files) => {
      expect(
        app.compile(
          files.map((file) => app.write(file, consumer)),
          options,
        ),
      ).toBe('');
    },
  );

  function bundle(contents) {
    const { metafile } = buildSync({
      stdin: { contents, resolveDir: app.path },
      bundle: true,
      format: 'esm',
      write: false,
      metafile: true,
    });
    return Object.entries(Object.values(metafile.outputs)[0].inputs)
      .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : []))
      .join('\n');
  }

  test('a browser bundle of the core and the table holds no React and no inspector, and one of the pure rules no xstate', () => {
    const everything = bundle(
      `export * from '${entries.core}'; export * from '${entries.headless}'; export * from '${entries.bots}';`,
    );
    expect(everything).toContain('node_modules/xstate/');
    expect(everything).not.toMatch(/react|statelyai/);
    expect(
      bundle(`export { createGame, legalMoves, applyMove, viewFor, replay } from '${entries.core}';`),
    ).not.toContain('xstate');
  });

  test('the client is at most 5 kB gzipped, and brings no rules, bots or xstate', () => {
    const { outputFiles } = buildSync({
      stdin: { contents: `export * from '${entries.client}';`, resolveDir: app.path },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    expect(outputFiles[0].text).not.toMatch(/xstate|own-cards-first|iterations/);
    expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(5000);
  });

  test.each([
    ['', ['table', 'game', 'replay', 'chart']],
    ['/table', ['table']],
    ['/game', ['game']],
    ['/replay', ['replay']],
    ['/chart', ['chart']],
  ])("a bundler keeps the tags that importing 'elements%s' defines", (entry, tags) => {
    buildSync({
      stdin: { contents: `import '${entries.elements}${entry}';`, resolveDir: app.path },
      bundle: true,
      platform: 'node',
      outfile: join(app.path, 'bundled.cjs'),
      footer: {
        js: `console.log(${JSON.stringify(tags)}.filter((tag) => customElements.get('gringo-' + tag)).join());`,
      },
    });
    expect(app.run('node', 'bundled.cjs')).toBe(`${tags}\n`);
  });

  test('a bundle with one React component holds only that element', () => {
    const { outputFiles } = buildSync({
      stdin: { contents: `export { GringoGame } from '${entries.elements}/react';`, resolveDir: app.path },
      external: ['react'],
      bundle: true,
      write: false,
      format: 'esm',
    });
    const classes = outputFiles[0].text.match(/Gringo\w+Element(?= = class)/g);
    expect(classes).toEqual(['GringoGameElement']);
  });

  test('the manifest describes the four elements', () => {
    const folder = join(app.path, 'node_modules', kind === 'whole' ? 'gringo' : '@gringo/elements');
    const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const { modules } = read(read('package.json').customElements);
    const tags = modules.flatMap(({ declarations }) => declarations.flatMap(({ tagName }) => tagName ?? []));
    expect(tags.sort()).toEqual(['gringo-chart', 'gringo-game', 'gringo-replay', 'gringo-table']);
    for (const { path } of modules) expect(existsSync(join(folder, path)), path).toBe(true);
  });

  test('without Web Crypto a seeded table plays, and an unseeded one says to pass a seed', () => {
    const program = `delete globalThis.crypto;
      const { createTable } = await import('${entries.headless}');
      const { heuristicBot } = await import('${entries.bots}');
      console.log((await createTable({ players: 2, seed: 1, bots: [heuristicBot(), heuristicBot()] }).finished).phase);
      try { createTable({ players: 2 }); } catch (error) { console.log(error.message); }`;
    expect(app.run('node', app.write('no-crypto.mjs', program))).toBe(
      'victory\nThis runtime has no Web Crypto, so pass a seed.\n',
    );
  });
});

test("gringo installs neither React nor the command's libraries, and works without them", () => {
  const app = project('no-react', whole);
  const installed = readdirSync(join(app.path, 'node_modules'));
  const litAndTypes = /^(\.|@?lit|@types$)/;
  expect(installed.filter((name) => !litAndTypes.test(name))).toEqual([
    '@exodus',
    'fastest-levenshtein',
    'gringo',
    'make-plural',
    'xstate',
  ]);
  expect(readFileSync(join(app.path, 'node_modules/gringo/dist/BUNDLED-LICENSES.txt'), 'utf8')).toMatch(
    /^commander \d/m,
  );
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
  expect(app.run('npx', '--no', 'gringo', 'simulate', '--games', '20')).toContain('20 games');
});

test('on the oldest xstate that it accepts, a saved child goes on under a table, and reaches onDone', () => {
  const app = project('oldest-xstate', whole, 'xstate@5.28.0');
  const program = `import { gringoMachine } from 'gringo';
    import { heuristicBot } from 'gringo/bots';
    import { createTable } from 'gringo/headless';
    import { createActor, setup } from 'xstate';
    const onDone = { actions: ({ event }) => console.log(event.output.record.moves[0].face) };
    const match = setup({ actors: { gringoMachine } }).createMachine({ invoke: { id: 'game', src: 'gringoMachine', input: { players: 2 }, onDone } });
    const first = createActor(match).start();
    first.getSnapshot().children.game.send({ type: 'place', seat: 0, face: 'night' });
    const second = createActor(match, { snapshot: JSON.parse(JSON.stringify(first.getPersistedSnapshot())) }).start();
    await createTable({ actor: second.getSnapshot().children.game, bots: [heuristicBot(), heuristicBot()] }).finished;`;
  expect(app.run('node', app.write('match.mjs', program))).toBe('night\n');
});
