import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', text: 'src/text/index.ts' },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  dts: true,
  clean: true,
  // Both entry points must share one GringoError, in CommonJS too.
  splitting: true,
});
