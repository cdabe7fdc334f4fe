import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { declarationsOf } from '../../tools/declarations.js';
import { writeBrowserFiles } from './build/browser-files.js';
import { ENTRIES as entry, keepEntriesApart } from './build/entries.js';
import { minifyTemplates } from './build/minify-templates.js';

const buildCode = (format: 'esm' | 'cjs', extension: 'js' | 'cjs'): Options => ({
  entry,
  format,
  platform: 'neutral',
  // The entries must share one copy of each class, or a chart could not find its table.
  splitting: true,
  esbuildPlugins: [keepEntriesApart(extension), minifyTemplates],
  async onSuccess() {
    const file = `dist/react.${extension}`;
    writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
  },
});

const buildTypes: Options = { entry, format: ['esm', 'cjs'], dts: { ...declarationsOf(entry), only: true } };

export default defineConfig(async () => {
  rmSync('dist', { recursive: true, force: true });
  await writeBrowserFiles('dist', 'dist/index.js');
  return [buildCode('esm', 'js'), buildCode('cjs', 'cjs'), buildTypes];
});
