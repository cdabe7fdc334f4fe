import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as analyzer from '@custom-elements-manifest/analyzer';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** The analyzer publishes no types for these two exports. `ts` is its own, older copy of TypeScript. */
const { create, ts } = analyzer as unknown as {
  create(input: { modules: unknown[] }): {
    schemaVersion: string;
    modules: { declarations: Declaration[] }[];
  };
  ts: typeof import('typescript');
};

interface Member {
  readonly name: string;
  readonly privacy?: string;
  readonly description?: string;
}

interface Declaration {
  readonly name: string;
  readonly tagName?: string;
  readonly members?: readonly Member[];
  readonly events?: readonly Member[];
}

/**
 * The custom elements manifest, read from the classes' doc comments. It describes the package as it is published:
 * one module with the four elements, and only their public members.
 */
export function makeManifest(modulePath: string): object {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const { schemaVersion, modules } = create({
    modules: files
      .sort()
      .map((file) =>
        ts.createSourceFile(file, readFileSync(join(SOURCE, file), 'utf8'), ts.ScriptTarget.Latest, true),
      ),
  });
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  const exports = elements.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: modulePath } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: modulePath } },
  ]);
  return {
    schemaVersion,
    modules: [
      { kind: 'javascript-module', path: modulePath, declarations: elements.map(publicPartOf), exports },
    ],
  };
}

function publicPartOf(element: Declaration): unknown {
  const members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
  // The analyzer takes the `type` in `new CustomEvent(type)` for the name of an event.
  const events = element.events?.filter(({ description }) => description);
  // The base classes are not published, so nothing may refer to them.
  const withoutBases = (key: string, value: unknown): unknown =>
    key === 'inheritedFrom' ? undefined : value;
  const superclass = { name: 'LitElement', package: 'lit' };
  return JSON.parse(JSON.stringify({ ...element, members, events, superclass }, withoutBases));
}
