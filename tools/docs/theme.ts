import { DefaultTheme, type NavigationElement, type ProjectReflection, type Renderer } from 'typedoc';

/** A heading of the menu, and the titles of its pages. */
export interface MenuGroup {
  readonly text: string;
  readonly titles: readonly string[];
}

/** TypeDoc's theme, with the manual's pages in groups, and all else under the API reference. */
export function manualTheme(
  groups: readonly MenuGroup[],
  apiTitle: string,
): new (
  renderer: Renderer,
) => DefaultTheme {
  return class extends DefaultTheme {
    override buildNavigation(project: ProjectReflection): NavigationElement[] {
      const entries = super.buildNavigation(project);
      const take = (title: string): NavigationElement[] =>
        entries.splice(
          entries.findIndex(({ text }) => text === title),
          1,
        );
      const manual = groups.map(({ text, titles }) => ({ text, children: titles.flatMap(take) }));
      const [api] = take(apiTitle);
      return [...manual, { ...api, text: apiTitle, children: entries }];
    }
  };
}

/** Gives each cell its column's heading, which the style sheet shows where a phone stacks the cells. */
export function labelTableCells(html: string): string {
  return html.replace(/<table>.*?<\/table>/gs, (table) => {
    const headings = [...table.matchAll(/<th(?: [^>]*)?>(.*?)<\/th>/gs)].map(([, heading = '']) =>
      heading.replace(/<[^>]+>/g, '').replaceAll('"', '&quot;'),
    );
    let cell = 0;
    const labelled = table.replace(
      /<td\b/g,
      () => `<td data-heading="${headings[cell++ % headings.length]}"`,
    );
    // Beside a second column, a long name would break in mid-word.
    const hasLongName = /<tr>\s*<td[^>]*>(<a [^>]*>)?(<code>)?[^\s<]{14}/.test(table);
    return headings.length > 2 || hasLongName
      ? labelled.replace('<table>', '<table class="wide">')
      : labelled;
  });
}

/** TypeDoc's script puts the icons into every page. On `file://`, a browser refuses them from their own file. */
export function withInlineIcons(html: string): string {
  return html.replace(/<use href="[^"#]*icons\.svg#/g, '<use href="#');
}
