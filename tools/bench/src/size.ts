import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

interface Bundle {
  readonly label: string;
  /** What a program imports, and from where. */
  readonly names: string;
  readonly from: string;
  /** Packages that the program has anyway. */
  readonly without?: string[];
  /** The most bytes that it may take. */
  readonly limit: number;
}

export const BUNDLES: readonly Bundle[] = [
  {
    label: 'the pure rules',
    names: 'createGame, legalMoves, applyMove, viewFor',
    from: '@gringo/core',
    limit: 7500,
  },
  { label: 'createTable', names: 'createTable', from: '@gringo/headless', limit: 32_000 },
  { label: 'connect', names: 'connect', from: '@gringo/online/client', limit: 5000 },
  {
    label: 'the two-seat solution, without the core',
    names: 'twoSeatMove',
    from: './packages/bots/src/two-seats/move.ts',
    without: ['@gringo/core'],
    limit: 15_000,
  },
];

/** The bytes that a program pays for these imports: bundled, minified and gzipped. */
export function bundleSize({ names, from, without = [] }: Bundle): number {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${names} } from '${from}';`, resolveDir: '../..' },
    tsconfig: '../../tsconfig.json',
    bundle: true,
    external: without,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
}
