// Each script in package.json starts with this one, so that a fresh clone needs only Node and npm.
// It is plain JavaScript with no dependency, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');

/** On any other Node, pnpm leaves out Vite's native code, and the clone stays broken after an upgrade. */
function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/** pnpm keeps a copy of the lockfile that it last installed. */
function isInstalled() {
  const copy = 'node_modules/.pnpm/lock.yaml';
  return existsSync(new URL(copy, root)) && read(copy) === read('pnpm-lock.yaml');
}

if (!isSupported(process.versions.node)) {
  console.error(
    `This clone needs Node 20.19+ or 22.12+, as Vite does, and this is Node ${process.versions.node}. ` +
      'Nothing was installed. Upgrade Node, and run the command again.',
  );
  process.exit(1);
}

if (!isInstalled()) {
  const { pnpm } = JSON.parse(read('package.json')).devDependencies;
  console.error(`Installing dependencies with pnpm ${pnpm}. This happens once.`);
  // Standard input and output are left to the script that follows, which may be in a pipe.
  const { status } = spawnSync(`npx --yes pnpm@${pnpm} install --config.confirmModulesPurge=false`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exit(status ?? 1);
}
