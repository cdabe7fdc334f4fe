import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', text: 'src/text/index.ts', internal: 'src/internal.ts' },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  dts: true,
  clean: true,
  // The entry points must share one GringoError, in CommonJS too.
  splitting: true,
});
