import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { PACKAGES, scratch } from './projects.js';
import { ROOT } from './shell.js';

test.each([
  ...PACKAGES.filter((name) => name !== 'online').map((name) => [name, name, 'index']),
  ['server', 'online', 'server'],
  ['client', 'online', 'client'],
  ['text', 'core', 'text'],
  ['elements-react', 'elements', 'react'],
])('the API report of %s is current (npm run reports rewrites it)', async (report, name, entry) => {
  const projectFolder = join(ROOT, 'packages', name);
  const mainEntryPointFilePath = join(projectFolder, 'dist', `${entry}.d.ts`);
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: 'es2022',
    module: 'nodenext',
  };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [mainEntryPointFilePath] } },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  await expect(readFileSync(join(scratch, `${report}.api.md`), 'utf8')).toMatchFileSnapshot(
    `./api/${report}.api.md`,
  );
});
