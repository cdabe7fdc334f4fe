import {
  type Application,
  type ContainerReflection,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
} from 'typedoc';

/** TypeDoc's own check of comments covers only the root package, or else every field of every type literal. */
export function checkComments({ logger }: Application, project: ProjectReflection): void {
  const { Module, Interface, Class } = ReflectionKind;
  for (const owner of project.getReflectionsByKind(Module | Interface | Class) as ContainerReflection[]) {
    for (const { name, comment, signatures, getSignature, type, flags } of owner.children ?? []) {
      const calls = signatures ?? (type?.type === 'reflection' ? type.declaration.signatures : undefined);
      const isExplained = comment || getSignature?.comment || calls?.every((each) => each.comment);
      if (!isExplained && !flags.isInherited && name !== 'constructor')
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
