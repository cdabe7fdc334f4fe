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

/** Gathers the licence of each library that esbuild bundles, which must be shipped along with its code. */
export function collectLicences(): { readonly plugin: Plugin; readonly text: () => string } {
  const notices = new Set<string>();
  return {
    plugin: {
      name: 'collect-licences',
      setup(build) {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => {
          const paths = Object.keys(metafile?.inputs ?? {});
          const folders = new Set(paths.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []));
          for (const folder of folders) notices.add(noticeOf(folder));
        });
      },
    },
    text: () => [...notices].sort().join('\n\n'),
  };
}
