import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** The bytes that a program pays for these imports: bundled, minified and gzipped. */
export function bundleSize(names: string, from: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${names} } from '${from}';`, resolveDir: '..' },
    tsconfig: '../tsconfig.json',
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
}
