import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { createBrowserInspector, createBrowserReceiver } from '@statelyai/inspect';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { advance, bid, place, seats } from './play.js';

const manual = readFileSync(new URL('../../../docs/inspector.md', import.meta.url), 'utf8');
const settings = new Function(`return ${/createBrowserInspector\((\{.*\})\)/.exec(manual)[1]}`)();

function fakeWindow(fields) {
  const target = new EventTarget();
  const postMessage = (data) =>
    target.dispatchEvent(new MessageEvent('message', { data: structuredClone(data) }));
  return Object.assign(target, { postMessage }, fields);
}

// Seven full stacks give the longest list of legal moves that there is.
const options = { players: 7, seed: 1, rules: { days: 7 } };
const moves = [...seats(56).map((turn) => place(turn % 7, turn < 49 ? 'day' : 'night')), bid(0, 1)];

/** Plays the moves, and only then lets the inspector's page connect. Gives what Stately's own receiver hears. */
async function receivedLate() {
  const app = fakeWindow({ open: () => popup });
  const popup = fakeWindow({
    opener: { postMessage: (data) => queueMicrotask(() => app.postMessage(data)) },
  });
  const { inspect } = createBrowserInspector({ ...settings, window: app });
  const table = createTable({ ...options, inspect, inspectAs: 0 });
  for (const move of moves) await table.seat(move.seat).send(move);

  const received = [];
  createBrowserReceiver({ window: popup }).subscribe((message) => received.push(message));
  await vi.waitFor(() => expect(received.at(-1)?.snapshot?.value).toBe('auction'), 30_000);
  table.close();
  return received.slice(0, 3 + 2 * moves.length);
}

const received = await receivedLate();

test("with the manual's settings, an inspector that connects late gets every view whole, from the first on", () => {
  const views = seats(moves.length + 1).map((count) =>
    viewFor(advance(createGame(options), moves.slice(0, count)).state, 0),
  );
  expect(views.at(-2).legalMoves).toHaveLength(56);
  expect(received[0].type).toBe('@xstate.actor');
  const contexts = received.flatMap(({ snapshot }) => snapshot?.context ?? []);
  expect(contexts.map(({ happened, ...view }) => view)).toEqual([views[0], ...views]);
  expect(contexts.at(-1).happened).toEqual([{ type: 'bidMade', seat: 0, amount: 1 }]);
});

test('the messages fit the types of @statelyai/inspect', () => {
  const path = fileURLToPath(new URL('messages.ts', import.meta.url)).replaceAll('\\', '/');
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
  };
  const disk = ts.createCompilerHost(compilerOptions);
  const errorsIn = (messages) => {
    // JSON has no undefined, and the library itself sends null for the id that it types as a string.
    const text = `import type { StatelyInspectionEvent } from '@statelyai/inspect';
      const blanks = { parentId: undefined, sourceId: undefined };
      const unset = { output: undefined, error: undefined };
      const messages = [${messages.map(({ snapshot, id, ...rest }) => `{ ...blanks, id: '', ...(${JSON.stringify(rest)} as const), snapshot: { ...unset, ...(${JSON.stringify(snapshot ?? {})} as const) } }`)}] as const;
      export const checked: readonly StatelyInspectionEvent[] = messages;`;
    const getSourceFile = (name, version) =>
      name === path ? ts.createSourceFile(name, text, version) : disk.getSourceFile(name, version);
    const program = ts.createProgram([path], compilerOptions, { ...disk, getSourceFile });
    return program
      .getSemanticDiagnostics(program.getSourceFile(path))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  };
  expect(errorsIn(received.slice(0, 5))).toEqual([]);
  expect(errorsIn([{ ...received[2], snapshot: { status: 'playing' } }])).toHaveLength(1);
});
