import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

/**
 * tsup's `dts` options for these entries. tsup starts a compiler for each folder that holds an entry, which takes
 * minutes and gigabytes, so it is given one folder of files that re-export them. Types are checked by the lint step.
 */
export function declarationsOf(
  entries: Record<string, string>,
): Exclude<Options['dts'], boolean | string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), 'gringo-entries-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const entry = Object.entries(entries).map(([name, path], index) => {
    const file = join(folder, `${index}.ts`);
    writeFileSync(file, `export * from ${JSON.stringify(resolve(path).replace(/\.ts$/, '.js'))};\n`);
    return [name, file];
  });
  return { entry: Object.fromEntries(entry), compilerOptions: { noCheck: true, types: [] } };
}
