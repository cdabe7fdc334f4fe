import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { declarationsOf } from '../../tools/declarations.js';
import { writeBrowserFiles } from './build/browser-files.js';
import { minifyTemplates } from './build/minify-templates.js';

const entry = {
  index: 'src/index.ts',
  table: 'src/table/index.ts',
  game: 'src/game/index.ts',
  replay: 'src/replay/index.ts',
  chart: 'src/chart/index.ts',
  react: 'src/react/index.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // The entries must share one copy of each class, or a chart could not find its table.
  splitting: true,
  esbuildPlugins: [minifyTemplates],
  dts: declarationsOf(entry),
  clean: true,
  async onSuccess() {
    for (const file of ['dist/react.js', 'dist/react.cjs']) {
      writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
    }
    await writeBrowserFiles('dist', 'dist/index.js');
  },
});
