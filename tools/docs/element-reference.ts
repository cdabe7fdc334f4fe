interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
  readonly kind?: string;
  readonly attribute?: string;
  readonly static?: boolean;
}

type Element = Partial<
  Record<'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties', Entry[]>
> & {
  readonly tagName: string;
  readonly description: string;
};

const ORDER = ['gringo-game', 'gringo-table', 'gringo-replay', 'gringo-chart'];

/** A page of Markdown with all that the custom elements manifest says. */
export function elementReference(manifest: object): string {
  const { modules } = manifest as { modules: { declarations: Element[] }[] };
  const elements = modules.flatMap(({ declarations }) => declarations);
  elements.sort((a, b) => ORDER.indexOf(a.tagName) - ORDER.indexOf(b.tagName));
  return [
    '# Element reference',
    'This page is generated from `gringo/elements/custom-elements.json`, which editors and other tools can read too.',
    ...elements.flatMap((element) => [
      `## \`<${element.tagName}>\``,
      withoutLinks(element.description),
      ...section('Attributes', element.attributes),
      ...section(
        'Properties and methods',
        element.members?.filter((member) => !member.attribute && !member.static),
      ),
      ...section('Events', element.events),
      ...section('Slots', element.slots),
      ...section('Parts', element.cssParts),
      ...section('CSS properties', element.cssProperties),
    ]),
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
  return [`### ${title}`, ['| Name | Meaning |', '|---|---|', ...rows].join('\n')];
}

/** A doc comment's links are relative to its class, so here they become plain code. */
function withoutLinks(text: string): string {
  return text.replace(/\{@link (?:[^}|]*\|)?\s*([^}]+)\}/g, '`$1`');
}
