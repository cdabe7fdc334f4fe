import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Metafile } from 'esbuild';
import { minifyTemplates } from './minify-templates.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** The folder of the library that a file is in. */
const LIBRARY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** All four elements, with the rules, the bots and Lit, as one script that needs no bundler. */
export async function bundleScript(): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['packages/elements/src/script.ts'],
    // Its paths lead to the other packages' source, so nothing has to be built first.
    tsconfig: 'tsconfig.json',
    format: 'iife',
    target: 'es2022',
    // The core brings a decoder for runtimes that have none, and this script runs only in browsers.
    alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' },
    metafile: true,
    legalComments: 'none',
    plugins: [minifyTemplates],
    bundle: true,
    minify: true,
    write: false,
  });
  return toAscii(noticeOf(metafile) + outputFiles.map(({ text }) => text).join(''));
}

/** Names each library that is in the script, with its licence and its copyright. */
function noticeOf({ outputs }: Metafile): string {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const folders = files.flatMap(
    ([path, { bytesInOutput }]) => (bytesInOutput > 0 && LIBRARY.exec(path)?.[0]) || [],
  );
  const lines = [...new Set(folders)].map((folder) => {
    const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8');
    const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
    const terms = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file));
    const copyright = /^copyright .*\d{4}.*/im.exec(terms.map(read).join('\n'))?.[0] ?? '';
    return ` * ${name} (${license}) ${copyright}`.trimEnd();
  });
  return `/*!\n * Gringo, under the MIT licence. This script includes:\n${lines.sort().join('\n')}\n */\n`;
}

/** A page may name no encoding, so the script must read the same in any. esbuild leaves tagged templates as they are. */
function toAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
