// The ways to an element's page: from its class, from wherever its tag is named, and from the search.
import { readFileSync } from 'node:fs';
import type { ProjectReflection } from 'typedoc';
import { type Element, sectionsOf } from './element-reference.js';

const pageOf = (tagName: string): string => `documents/_${tagName}_.html`;

export function linkClasses(project: ProjectReflection, elements: readonly Element[]): void {
  for (const { name, tagName } of elements) {
    const text = `\n\nSee \`<${tagName}>\` for its attributes, events, slots, parts and CSS properties.`;
    for (const module of project.children ?? []) {
      module.getChildByName([name])?.comment?.summary.push({ kind: 'text', text });
    }
  }
}

/** Makes each `<gringo-…>` in a page's text a link, unless it is in one already. */
export function linkTags(html: string, root: string): string {
  return html.replace(/<a\b.*?<\/a>|<code>&lt;(gringo-[a-z]+)&gt;<\/code>/gs, (found, tagName?: string) =>
    tagName ? `<a href="${root}${pageOf(tagName)}">${found}</a>` : found,
  );
}

/** The script that lets the site's search find the elements' names. */
export function elementSearchScript(elements: readonly Element[]): string {
  const names = elements.flatMap((element) => {
    const [tag, url] = [`<${element.tagName}>`, pageOf(element.tagName)];
    const members = sectionsOf(element).flatMap(([title, entries = []]) =>
      entries.map(({ name }) => ({
        name,
        text: `${tag} ${name}`,
        url: `${url}#${title.toLowerCase().replaceAll(' ', '-')}`,
      })),
    );
    return [{ name: element.tagName, text: tag, url }, ...members];
  });
  const script = readFileSync(new URL('element-search.js', import.meta.url), 'utf8');
  return `{\nconst NAMES = ${JSON.stringify(names)};\n${script}}\n`;
}
