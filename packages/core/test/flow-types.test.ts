import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const path = fileURLToPath(new URL('../src/flow/flow.ts', import.meta.url));
const source = readFileSync(path, 'utf8');
const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
const disk = ts.createCompilerHost(options);
const parsed = new Map();

function errorsIn(text) {
  const getSourceFile = (name, version) => {
    if (name === path.replaceAll('\\', '/')) return ts.createSourceFile(name, text, version);
    if (!parsed.has(name)) parsed.set(name, disk.getSourceFile(name, version));
    return parsed.get(name);
  };
  const program = ts.createProgram([path], options, { ...disk, getSourceFile });
  return program.getSemanticDiagnostics(program.getSourceFile(path));
}

test('the flow compiles', () => {
  expect(errorsIn(source)).toEqual([]);
});

test.each([
  ['a guard for another type of move', "guard: 'mayPlace'", "guard: 'mayPass'"],
  ['an action for another type of move', "actions: 'placeCard'", "actions: 'makeBid'"],
  ['a move to a state that does not exist', "target: '#auction'", "target: '#bidding'"],
  ['an exit to a state that does not exist', "target: '#ownCards'", "target: '#ownCard'"],
  ['an initial state that does not exist', "initial: 'ownCards'", "initial: 'ownCard'"],
  ['an unknown type of move', 'pass: {', 'fold: {'],
  [
    'a move on a group of states',
    "initial: 'ownCards',",
    "initial: 'ownCards', on: { pass: { guard: 'mayPass', actions: 'leaveAuction' } },",
  ],
  ['an exit on a group of states', "initial: 'ownCards',", "initial: 'ownCards', always: [nextRound],"],
  ['a move on the root', 'resign: [', "pass: { guard: 'mayPass', actions: 'leaveAuction' }, resign: ["],
])('the compiler refuses %s', (_, right, wrong) => {
  expect(source).toContain(right);
  expect(errorsIn(source.replace(right, wrong)).length).toBeGreaterThan(0);
});

test.each([
  ["matches({ expedition: 'otherStacks' })", true],
  ["matches('penalty')", true],
  ["matches({ expedition: 'typo' })", false],
  ["hasTag('typo')", false],
])("a snapshot's %s compiles: %s", (call, compiles) => {
  const program = `import type { SnapshotFrom } from 'xstate';
    import type { GringoMachine } from '../chart/machine-type.js';
    export const test = (snapshot: SnapshotFrom<GringoMachine>) => snapshot.${call};`;
  expect(errorsIn(`${source}\n${program}`).length === 0).toBe(compiles);
});
