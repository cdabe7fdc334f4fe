import { DefaultTheme, type NavigationElement, type ProjectReflection, ReflectionKind } from 'typedoc';

/** TypeDoc's theme, with the packages labelled as the API reference and in plain sight below the manual. */
export class ManualTheme extends DefaultTheme {
  override buildNavigation(project: ProjectReflection): NavigationElement[] {
    return super
      .buildNavigation(project)
      .map((entry) =>
        entry.kind === ReflectionKind.Module ? { ...entry, text: `API: ${entry.text}` } : entry,
      );
  }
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
    return headings.length > 2 ? labelled.replace('<table>', '<table class="wide">') : labelled;
  });
}

/** TypeDoc's script puts the icons into every page. On `file://`, a browser refuses them from their own file. */
export function withInlineIcons(html: string): string {
  return html.replace(/<use href="[^"#]*icons\.svg#/g, '<use href="#');
}
