import { rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const shared: Options = {
  entry: { index: 'src/index.ts', text: 'src/text/index.ts', internal: 'src/internal.ts' },
  platform: 'neutral',
  // The entry points must share one GringoError, in CommonJS too.
  splitting: true,
};

export default defineConfig(() => {
  rmSync('dist', { recursive: true, force: true });
  return [
    { ...shared, format: 'esm' },
    // @exodus/bytes has only ES modules, which Jest cannot `require`.
    { ...shared, format: 'cjs', noExternal: [/^@exodus\/bytes/] },
    { ...shared, format: ['esm', 'cjs'], dts: { only: true } },
  ];
});
