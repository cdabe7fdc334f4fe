import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/** The TypeScript blocks of a Markdown file, or of a source file's doc comments. */
export function samplesIn(file) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const markdown = file.endsWith('.md') ? text : text.replace(/^ *\* ?/gm, '');
  return [...markdown.matchAll(/^(<!-- compiled, not run -->\n)?```(tsx?)\n(.*?)^```/gms)].map(
    ([, notRun, extension, code], index) => ({
      name: `${file.replace(/\W/g, '-')}-${index + 1}`,
      extension,
      code,
      runs: !notRun && !/\bdocument\./.test(code),
    }),
  );
}

/** The sample of a page that has this text, with `prelude` in place of what the sample only declares. */
export function sampleWith(file, text, prelude = '') {
  const { code } = samplesIn(file).find((sample) => sample.code.includes(text));
  return `${prelude}\n${code.replace(/^declare .*\n/gm, '')}`;
}
