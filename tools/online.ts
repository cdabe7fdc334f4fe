// Builds the web example with online play turned on, and starts a server that serves it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

if (!process.env.WEB_DIR) {
  // A folder for each process, so that starting a second does not empty the first one's.
  const outDir = mkdtempSync(join(tmpdir(), 'gringo-web-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  process.env.VITE_ONLINE = 'true';
  process.env.WEB_DIR = outDir;
  await build({ root: 'examples/web', logLevel: 'error', build: { outDir, emptyOutDir: true } });
}
await import('../examples/server/src/main.js');
