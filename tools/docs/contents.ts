import { readdirSync, readFileSync } from 'node:fs';

/** The pages of the manual that serve one purpose. */
export interface Section {
  readonly title: string;
  readonly pages: readonly string[];
}

/** The README's table of the manual is the site's menu too. A page that it leaves out fails the build. */
export function readContents(): Section[] {
  const [, table = ''] = readFileSync('README.md', 'utf8').split('\n## Manual\n');
  const sections = [...table.matchAll(/^\| (.+?) \| (\[.+) \|$/gm)].map(([, title = '', links = '']) => ({
    title,
    pages: [...links.matchAll(/\]\((.+?)\)/g)].map(([, path = '']) => path),
  }));
  const listed = sections.flatMap(({ pages }) => pages);
  const missing = readdirSync('docs').filter(
    (name) => name.endsWith('.md') && !listed.includes(`docs/${name}`),
  );
  if (missing.length > 0) throw new Error(`Add ${missing.join(', ')} to the README's table of the manual.`);
  return sections;
}

/** A page is named by its heading, so the Markdown needs no front matter. */
export function titleOf(markdown: string): string | undefined {
  return /^# (.+)/.exec(markdown)?.[1]?.replace(/&lt;(.+)&gt;/, '<$1>');
}
