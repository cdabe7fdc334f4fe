import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minifyTemplates } from './minify-templates.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const NOTICE = `/*!
 * Gringo, under the MIT licence.
 * This script includes Lit, Copyright (c) 2017 Google LLC, under the BSD 3-Clause licence.
 */`;

/** All four elements, with the rules, the bots and Lit, as one script that needs no bundler. */
export async function bundleScript(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['packages/elements/src/script.ts'],
    // Its paths lead to the other packages' source, so nothing has to be built first.
    tsconfig: 'tsconfig.json',
    format: 'iife',
    target: 'es2022',
    banner: { js: NOTICE },
    legalComments: 'none',
    plugins: [minifyTemplates],
    bundle: true,
    minify: true,
    write: false,
  });
  return toAscii(outputFiles.map(({ text }) => text).join(''));
}

/** A page may name no encoding, so the script must read the same in any. esbuild leaves tagged templates as they are. */
function toAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
