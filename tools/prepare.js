// npm runs `prepare`, and not `prepack`, when it installs from a git URL, so that is where the package is built.
// pnpm runs `prepack` for that, and would otherwise spend this build on every install of the workspace.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

const isPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
if (!isPnpm && !existsSync('dist')) execSync('tsup --silent', { stdio: 'inherit' });
