import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** The folder of the installed package that a bundled file belongs to. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
}

interface Licences {
  /** Adds every library that goes into a build. */
  readonly plugin: Plugin;
  /** Adds the library that is installed in this folder. */
  readonly add: (folder: string) => void;
  readonly text: () => string;
}

/** Gathers the licences of bundled libraries, which must be shipped along with their code. */
export function collectLicences(): Licences {
  const notices = new Set<string>();
  const add = (folder: string): void => void notices.add(noticeOf(folder));
  return {
    add,
    plugin: {
      name: 'collect-licences',
      setup(build) {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => {
          const paths = Object.keys(metafile?.inputs ?? {});
          const folders = new Set(paths.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []));
          for (const folder of folders) add(folder);
        });
      },
    },
    text: () => [...notices].sort().join('\n\n'),
  };
}
