import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entriesOf, PACKAGES, project, ROOT, run, scratch, WON, wholeGame } from './projects.js';

// A repository of the working tree, so that what is not yet committed is tested too.
const repository = join(scratch, 'repository');
const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
  cpSync(join(ROOT, file), join(repository, file));
run(repository, 'git', 'init');
run(repository, 'git', 'add', '.');
run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');

test('gringo installs from a git URL, with its command', () => {
  const app = project('from-git', `git+file://${repository}`);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
  expect(app.run('node', app.write('game.cjs', wholeGame('require', entriesOf.whole)))).toMatch(WON);
  expect(app.run('npx', '--no', 'gringo', 'simulate', '--games', '20')).toContain('20 games');
});

test('gringo installs from a git URL with pnpm too, once its build is allowed', () => {
  const app = project('from-git-with-pnpm');
  const url = `git+file://${repository}#${run(repository, 'git', 'rev-parse', 'HEAD').trim()}`;
  app.write('pnpm-workspace.yaml', `onlyBuiltDependencies: ['gringo@${url}']\n`);
  app.run('pnpm', 'add', url);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
});

test('changeset version leaves all five packages on one version', () => {
  run(repository, join(ROOT, 'node_modules/.bin/changeset'), 'version');
  const versions = ['.', ...PACKAGES.map((name) => `packages/${name}`)].map(
    (folder) => JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8')).version,
  );
  expect(new Set(versions).size).toBe(1);
  expect(versions[0]).not.toBe('0.0.0');
});
