import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  type Application,
  type ContainerReflection,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
} from 'typedoc';

/** TypeDoc's own check of comments covers only the root package, or else every field of every type literal. */
export function checkComments({ logger }: Application, project: ProjectReflection): void {
  const { Module, Interface, Class, Reference } = ReflectionKind;
  for (const owner of project.getReflectionsByKind(Module | Interface | Class) as ContainerReflection[]) {
    for (const { name, kind, comment, signatures, getSignature, type, flags } of owner.children ?? []) {
      const calls = signatures ?? (type?.type === 'reflection' ? type.declaration.signatures : undefined);
      const isExplained = comment || getSignature?.comment || calls?.every((each) => each.comment);
      if (!isExplained && kind !== Reference && !flags.isInherited && name !== 'constructor')
        logger.warn(`${owner.name}.${name} has no doc comment.`);
    }
  }
  for (const { name, signatures = [] } of project.getReflectionsByKind(
    ReflectionKind.Function,
  ) as DeclarationReflection[]) {
    const examples = signatures.map(({ comment }) => comment?.getTag('@example'));
    if (!examples.every(Boolean)) logger.warn(`${name} has no @example.`);
    if (examples.some((example) => example?.content.some(({ text }) => text.includes("from '@gringo/")))) {
      logger.warn(`The example of ${name} imports from @gringo/…, which the README's install does not have.`);
    }
  }
}

/** A type that is only `typeof` something, or a name that has no page, tells its reader nothing. */
export function checkTypes({ logger }: Application, project: ProjectReflection): void {
  for (const { name, type } of project.getReflectionsByKind(
    ReflectionKind.TypeAlias,
  ) as DeclarationReflection[]) {
    if (/\btypeof (?!CONTINENTS|BOT_LEVELS)/.test(String(type)))
      logger.warn(`${name} is opaque. Declare its members.`);
  }
}

/** Each link within the built site that leads to no page, or to no anchor of its page. */
export function deadLinksIn(site: string): string[] {
  const paths = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.html'),
  );
  const pages = new Map(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(site, path), 'utf8')]),
  );
  const leadsSomewhere = (from: string, href: string): boolean => {
    const [file, anchor] = href.split('#').map(decodeURIComponent);
    const path = file ? posix.join(posix.dirname(from), file) : from;
    return anchor ? pages.get(path)?.includes(` id="${anchor}"`) === true : existsSync(join(site, path));
  };
  return [...pages].flatMap(([path, html]) =>
    [...html.matchAll(/<a [^>]*href="(?!\w+:)([^"]*)"/g)]
      .filter(([, href = '']) => !leadsSomewhere(path, href))
      .map(([, href]) => `${path} has a dead link to ${href}.`),
  );
}
