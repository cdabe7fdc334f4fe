import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOfTheRepository, entriesOf, PACKAGES, project, scratch, WON, wholeGame } from './projects.js';
import { attempt, ROOT, run } from './shell.js';

const repository = copyOfTheRepository('repository');
run(repository, 'git', 'init');
run(repository, 'git', 'add', '.');
run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');

test('gringo installs from a git URL, with its command', () => {
  const app = project('from-git', '--allow-git=all', `git+file://${repository}`);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
  expect(app.run('node', app.write('game.cjs', wholeGame('require', entriesOf.whole)))).toMatch(WON);
  expect(app.run('npx', '--no', 'gringo', 'simulate', '--games', '20')).toContain('20 games');
  expect(app.run('node', '--print', "require.resolve('gringo/elements/gringo.js')")).toContain('dist');
});

test('gringo installs from a git URL with pnpm too, once its build is allowed', () => {
  const app = project('from-git-with-pnpm');
  const url = `git+file://${repository}#${run(repository, 'git', 'rev-parse', 'HEAD').trim()}`;
  app.write('pnpm-workspace.yaml', `allowBuilds:\n  'gringo@${url}': true\n`);
  app.run('pnpm', 'add', url);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
});

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])(
  'on Node %s, a script stops before it installs',
  (version) => {
    const pretend = join(scratch, 'pretend.cjs');
    writeFileSync(pretend, `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    const { status, stderr } = attempt(repository, 'node', '--require', pretend, 'tools/setup.js');
    expect(stderr).toContain(`needs Node 20.19+ or 22.12+, as Vite does, and this is Node ${version}.`);
    expect(status).toBe(1);
    expect(existsSync(join(repository, 'node_modules'))).toBe(false);
  },
);

test('npm run gringo reads a path from the folder where it is typed, and prints only what the command does', () => {
  const file = '../packages/core/test/records/three-seats.json';
  const told = run(join(ROOT, 'docs'), 'npm', 'run', '-s', 'gringo', '--', 'replay', file, '--json');
  expect(JSON.parse(told).view.phase).toBe('victory');
});

const versionOf = (folder) =>
  JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8')).version;

test('changeset version leaves every package on one version, and makes no major release of a minor one', () => {
  const before = versionOf('.');
  writeFileSync(join(repository, '.changeset/minor.md'), "---\n'@gringo/react': minor\n---\n\nA change.\n");
  run(repository, join(ROOT, 'node_modules/.bin/changeset'), 'version');
  const versions = ['.', ...PACKAGES.map((name) => `packages/${name}`)].map(versionOf);
  const [major, minor] = before.split('.').map(Number);
  expect(new Set(versions)).toEqual(new Set([`${major}.${minor + 1}.0`]));
});
