interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
  readonly kind?: string;
  readonly attribute?: string;
  readonly static?: boolean;
}

export type Element = Partial<
  Record<'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties', Entry[]>
> & {
  /** Its class. */
  readonly name: string;
  readonly tagName: string;
  readonly description: string;
};

const ORDER = ['gringo-game', 'gringo-table', 'gringo-replay', 'gringo-chart'];

export function elementsIn(manifest: object): Element[] {
  const { modules } = manifest as { modules: { declarations: Element[] }[] };
  const elements = modules.flatMap(({ declarations }) => declarations);
  return elements.sort((a, b) => ORDER.indexOf(a.tagName) - ORDER.indexOf(b.tagName));
}

/** All that the manifest says of an element, by the heading that it has on its page. */
export function sectionsOf(element: Element): [string, readonly Entry[] | undefined][] {
  return [
    ['Attributes', element.attributes],
    ['Properties and methods', element.members?.filter((member) => !member.attribute && !member.static)],
    ['Events', element.events],
    ['Slots', element.slots],
    ['Parts', element.cssParts],
    ['CSS properties', element.cssProperties],
  ];
}

/** An element's page, as Markdown. */
export function elementReference(element: Element): string {
  return [
    `# &lt;${element.tagName}&gt;`,
    withoutLinks(element.description),
    `Its class, with the type of each property, is {@link @gringo/elements!${element.name} | ${element.name}}.`,
    ...sectionsOf(element).flatMap(([title, entries]) => section(title, entries)),
  ].join('\n\n');
}

function section(title: string, entries: readonly Entry[] = []): string[] {
  if (entries.length === 0) return [];
  const rows = entries.map(({ name, kind, description = '', default: initial }) => {
    const meaning = withoutLinks(description).replace(/\s+/g, ' ');
    const cells = [
      `\`${name}${kind === 'method' ? '()' : ''}\``,
      initial ? `${meaning} Default: \`${initial}\`.` : meaning,
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return [`## ${title}`, ['| Name | Meaning |', '|---|---|', ...rows].join('\n')];
}

/** A doc comment's links are relative to its class, so here they become plain code. */
function withoutLinks(text: string): string {
  return text.replace(/\{@link (?:[^}|]*\|)?\s*([^}]+)\}/g, '`$1`');
}
