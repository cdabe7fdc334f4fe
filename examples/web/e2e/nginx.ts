import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { launch, scratchFolder } from '../../../tools/soak/processes.js';

const manual = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');

/** Runs the manual's own configuration on loopback, with other ports and a certificate made for the occasion. */
export async function startNginx(port, [firstPort, secondPort]) {
  const folder = scratchFolder();
  const certificate = '-x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout gringo.key -out gringo.crt';
  execFileSync('openssl', ['req', ...certificate.split(' ')], { cwd: folder.path, stdio: 'ignore' });
  const sample = /```nginx\n(.*?)```/s
    .exec(manual)[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/:(2567|2568)\b/g, (_, found) => `:${found === '2567' ? firstPort : secondPort}`);
  const temporaryFolders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder.path, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporaryFolders.join(' ')}\n${sample}}`,
  );
  // Debian leaves /usr/sbin off an ordinary user's path.
  const command = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';
  const args = ['-e', 'stderr', '-p', folder.path, '-c', join(folder.path, 'nginx.conf')];
  // nginx is listening by the time it logs its version.
  const nginx = await launch(command, args, {}, /\[notice\].* nginx\/(\S+)/);
  onTestFinished(() => nginx.kill().then(folder.remove));
}
