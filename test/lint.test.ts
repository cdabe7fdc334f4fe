// A check that cannot fail is no check. This plants one fault of each kind in a copy, and expects each to be named.
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyOfTheRepository } from './projects.js';
import { attempt, ROOT } from './shell.js';

const copy = copyOfTheRepository('planted');
const inside = (parent) => readdirSync(join(copy, parent)).map((name) => join(parent, name));
for (const folder of ['.', 'tools/bench', 'test', ...inside('packages'), ...inside('examples')]) {
  const modules = join(folder, 'node_modules');
  if (existsSync(join(ROOT, modules))) symlinkSync(join(ROOT, modules), join(copy, modules), 'junction');
}

/** Runs a tool as the lint script does, and gives its report. */
function complaintsOf(tool) {
  const { lint } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).scripts;
  const [, ...args] = lint
    .split(' && ')
    .find((command) => command.startsWith(tool))
    .split(' ');
  const { status, stdout } = attempt(copy, join(ROOT, 'node_modules/.bin', tool), ...args);
  expect(status).toBeGreaterThan(0);
  return stdout;
}

describe('dependency-cruiser', () => {
  const faults = [
    ['folder-order', 'packages/core/src/model/planted.ts', '../view/view.js'],
    ['folder-order', 'packages/headless/src/connection/planted.ts', '../wire/protocol.js'],
    ['folder-order', 'examples/server/src/store/planted.ts', '../server.js'],
    ['package-order', 'packages/bots/src/planted.ts', '@gringo/headless'],
    ['public-names', 'packages/cli/src/planted.ts', '../../../packages/core/src/view/view.js'],
    ['xstate-in-the-chart', 'packages/core/src/rules/planted.ts', 'xstate'],
    ['react-in-the-wrappers', 'packages/elements/src/table/planted.ts', 'react'],
    ['local-play-stands-alone', 'examples/web/src/planted.ts', '../../server/src/protocol/messages.js'],
    ['resolvable', 'tools/bench/src/planted.ts', './missing.js'],
    ['no-circles', 'packages/react/src/planted-a.ts', './planted-b.js'],
  ];
  let report;
  beforeAll(() => {
    for (const [, file, target] of [
      ...faults,
      ['no-circles', 'packages/react/src/planted-b.ts', './planted-a.js'],
    ]) {
      writeFileSync(
        join(copy, file),
        `import type * as Other from '${target}';\nexport type Planted = typeof Other;\n`,
      );
    }
    report = complaintsOf('depcruise');
  });

  test.each(faults)('reports %s for a type import in %s', (rule, file) => {
    expect(report).toContain(`${rule}: ${file}`);
  });
});

describe('knip', () => {
  let report;
  beforeAll(() => {
    writeFileSync(join(copy, 'packages/bots/src/orphan.ts'), 'export const orphan = 1;\n');
    appendFileSync(
      join(copy, 'packages/core/src/view/view.ts'),
      'export const spare = 1;\nexport type Spare = 1;\n',
    );
    const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
    manifest.devDependencies['left-over'] = '*';
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    report = complaintsOf('knip');
  });

  test.each([
    ['file', 'packages/bots/src/orphan.ts'],
    ['export', 'spare'],
    ['type', 'Spare'],
    ['dependency', 'left-over'],
  ])('reports an unused %s', (_, name) => {
    expect(report).toContain(name);
  });
});
