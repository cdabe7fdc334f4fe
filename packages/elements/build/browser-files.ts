import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeManifest } from './manifest.js';
import { bundleScript } from './script.js';

/**
 * Writes `gringo.js` and `custom-elements.json`, for this package's build and for the root package's.
 *
 * @param modulePath - The built module that defines all four tags, as a path inside the package.
 */
export async function writeBrowserFiles(folder: string, modulePath: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'gringo.js'), await bundleScript());
  writeFileSync(
    join(folder, 'custom-elements.json'),
    `${JSON.stringify(makeManifest(modulePath), null, 2)}\n`,
  );
}
