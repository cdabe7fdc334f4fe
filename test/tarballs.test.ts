import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { entriesOf, pack, project, ROOT, run, WON, wholeGame } from './projects.js';

const { whole, parts } = pack();
const react = ['react@19', 'react-dom@19', '@types/react@19'];
const projects = { whole: project('whole', whole, ...react), parts: project('parts', ...parts, ...react) };

test.each([whole, ...parts].map((path) => [path.split('/').at(-1), path]))(
  '%s is clean under publint and attw',
  (_, path) => {
    expect(
      run(join(ROOT, 'test'), 'pnpm', 'exec', 'publint', 'run', path, '--strict', '--level', 'warning'),
    ).toContain('All good');
    expect(run(join(ROOT, 'test'), 'pnpm', 'exec', 'attw', path)).toContain('No problems found');
  },
);

describe.each(['whole', 'parts'])('installed as %s', (kind) => {
  const [app, entries] = [projects[kind], entriesOf[kind]];
  const loaders = [
    ['import', 'mjs'],
    ['require', 'cjs'],
  ];

  test.each(loaders)('plays a game through %s', (load, extension) => {
    expect(app.run('node', app.write(`game.${extension}`, wholeGame(load, entries)))).toMatch(WON);
  });

  test.each(loaders)(
    'renders with React through %s, from a file marked as client code',
    (load, extension) => {
      const page = `(async () => {
      const [{ createElement: h }, { renderToString }, hooks] = [await ${load}('react'), await ${load}('react-dom/server'), await ${load}('${entries.react}')];
      const Phase = () => hooks.useView((view) => view.phase);
      const Game = () => h(hooks.GringoProvider, { connection: hooks.useTable({ players: 2 }).seat(0) }, h(Phase));
      console.log(renderToString(h(Game)), ${load === 'import' ? 'import.meta' : 'require'}.resolve('${entries.react}'));
    })();`;
      const [html, file] = app
        .run('node', app.write(`page.${extension}`, page))
        .trim()
        .split(' ');
      expect(html).toBe('placement');
      expect(readFileSync(new URL(file, 'file://'), 'utf8')).toMatch(
        /^(['"]use strict['"];\s*)?['"]use client['"];/,
      );
    },
  );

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

test('gringo works in a project that has no React', () => {
  const app = project('no-react', whole);
  expect(existsSync(join(app.path, 'node_modules/react'))).toBe(false);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
  expect(app.run('npx', '--no', 'gringo', 'simulate', '--games', '20')).toContain('20 games');
});
