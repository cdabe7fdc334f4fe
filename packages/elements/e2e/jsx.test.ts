import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const ROOT = join(HERE, '../../..');

/** The lines of an app's file on which the compiler finds an error. */
function wrongLines(source, jsxImportSource) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const settings = { ...options, jsx: ts.JsxEmit.ReactJSX, jsxImportSource };
  const path = join(HERE, 'app.tsx');
  const host = ts.createCompilerHost(settings);
  host.readFile = (file) => (file === path ? source : ts.sys.readFile(file));
  const program = ts.createProgram([path], settings, host);
  const file = program.getSourceFile(path);
  return program
    .getSemanticDiagnostics(file)
    .map(({ start }) => source.split('\n')[file.getLineAndCharacterOfPosition(start).line].trim());
}

test.each(['react', 'preact'])("the bare tags have types in %s's JSX", (library) => {
  const wrong = ['<gringo-game bots="genius" />', '<gringo-table connection={4} />'];
  const source = `
    import type { GringoTags } from '@gringo/elements';
    import type { HTMLAttributes } from '${library}';

    type Tags = GringoTags<HTMLAttributes<HTMLElement>>;

    declare module '${library}' {
      namespace JSX {
        interface IntrinsicElements extends Tags {}
      }
    }

    export const page = <main>
      <gringo-game id="g" players="4" bots="hard" storage-key="k" ongringo-turn={({ detail }) => detail.seat.toFixed()}>
        <b slot="badge-0">Host</b>
      </gringo-game>
      <gringo-table src="/games/abc" pace={0} />
      <gringo-replay src="/game.json" move="12" viewer="0" compact />
      <gringo-chart for="g" />
      ${wrong.join('\n')}
    </main>;`;
  expect(wrongLines(source, library)).toEqual(wrong);
});
