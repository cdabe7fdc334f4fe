import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Starts the machine's own Chromium: the one named in `CHROMIUM`, or the first on the path. */
export function launchChromium(options = {}) {
  const onThePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onThePath.find(existsSync);
  if (!executablePath)
    throw new Error('Install Chromium (apt-get install chromium), or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, ...options });
}
