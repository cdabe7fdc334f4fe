import { readFileSync } from 'node:fs';
import root from '../../package.json' with { type: 'json' };

export const API_INDEX = 'API reference';

/** The entries that have no page of their own. */
const OTHERS: Readonly<Record<string, string>> = {
  'gringo/elements/table': 'Only `<gringo-table>`, with no bots and no xstate.',
  'gringo/elements/game': 'Only `<gringo-game>`.',
  'gringo/elements/replay': 'Only `<gringo-replay>`.',
  'gringo/elements/chart': 'Only `<gringo-chart>`.',
  'gringo/elements/gringo.js': 'All four elements as one classic script, for a page with no bundler.',
  'gringo/elements/custom-elements.json': "The elements' manifest, for editors and other tools.",
};

/** A module's name, as a user of the `gringo` package imports it. */
export function importedAs(module: string): string {
  return module.replace(/^@gringo(\/core|\/online)?/, 'gringo');
}

/** A page of Markdown with every entry of the package. What each is for comes from its module's comment. */
export function apiIndex(entryPoints: readonly string[]): string {
  const modules = new Map(
    entryPoints.map((path) => {
      const [, summary = '', name = ''] = /\/\*\*(.*?)@module (\S+)/s.exec(readFileSync(path, 'utf8')) ?? [];
      const purpose = summary.replace(/\s*\n \*/g, '').trim();
      return [importedAs(name), `| {@link "${name}"! | ${importedAs(name)}} | ${purpose} |`];
    }),
  );
  const rows = Object.keys(root.exports)
    .filter((path) => path !== './package.json')
    .map((path) => {
      const name = path.replace('.', 'gringo');
      const row = modules.get(name) ?? (OTHERS[name] && `| \`${name}\` | ${OTHERS[name]} |`);
      if (!row) throw new Error(`Say what ${name} is for, in tools/docs/api-index.ts.`);
      return row;
    });
  return [`# ${API_INDEX}`, '', '| Import | For |', '|---|---|', ...rows].join('\n');
}
