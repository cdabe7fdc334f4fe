import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entriesOf, project, ROOT, run, scratch, WON, wholeGame } from './projects.js';

test('gringo installs from a git URL, with its command', () => {
  // A repository of the working tree, so that what is not yet committed is tested too.
  const repository = join(scratch, 'repository');
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');

  const app = project('from-git', `git+file://${repository}`);
  expect(app.run('node', app.write('game.mjs', wholeGame('import', entriesOf.whole)))).toMatch(WON);
  expect(app.run('node', app.write('game.cjs', wholeGame('require', entriesOf.whole)))).toMatch(WON);
  expect(app.run('npx', '--no', 'gringo', 'simulate', '--games', '20')).toContain('20 games');
});
