import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const TEXTS =
  `placement auction expedition penalty victory outcome log you bot standIn passed out resigned timedOut
  cardsDown hiddenCard youWin controls hand bid nextRound skip lookAway show hide resign askResign confirmResign
  cancelResign sending noAnswer tooLate notStored disconnected closed hint thinking noHint rematch playHere movedAway
  notKept`.split(/\s+/);
const FUNCTIONS = {
  'count: number': 'round secondsLeft bidOf holding',
  'text: string': 'found wins passDevice bestMove winChance unreadable',
  'text: string, other: string': 'stack risk',
};

/** Every label that 6233263 had, as a translation of that time would give it. */
const members = [
  ...TEXTS.map((key) => `${key}: ''`),
  ...Object.entries(FUNCTIONS).flatMap(([takes, keys]) =>
    keys.split(' ').map((key) => `${key}: (${takes}) => ''`),
  ),
];

const path = fileURLToPath(new URL('translation.ts', import.meta.url)).replaceAll('\\', '/');
const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es5.d.ts'], types: [] };
const disk = ts.createCompilerHost(options);

function errorsIn(given) {
  const text = `import type { GameLabels } from '../src/game/labels.js';
    export const translation: GameLabels = { ${given.join(', ')} };`;
  const getSourceFile = (name, version) =>
    name === path ? ts.createSourceFile(name, text, version) : disk.getSourceFile(name, version);
  const program = ts.createProgram([path], options, { ...disk, getSourceFile });
  return program
    .getSemanticDiagnostics(program.getSourceFile(path))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

test('a whole translation that was typed against 6233263 compiles, and one with a gap does not', () => {
  expect(errorsIn(members)).toEqual([]);
  expect(errorsIn(members.slice(1))).toEqual([expect.stringContaining("'placement' is missing")]);
});
