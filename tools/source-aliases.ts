import { fileURLToPath } from 'node:url';
import tsconfig from '../tsconfig.json' with { type: 'json' };

/** Lets Vite and Vitest run the packages from their source, so that nothing has to be built first. */
export const sourceAliases = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../${path}`, import.meta.url)),
}));
