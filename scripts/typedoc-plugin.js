import { Application, Converter, ReflectionKind } from 'typedoc';

/** @param {Application} app */
export function load(app) {
  // A page is named by its heading, so the Markdown needs no front matter.
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    page.name = /^# (.+)/.exec(page.content[0]?.text ?? '')?.[1] ?? page.name;
  });

  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    // TypeDoc's own check of comments covers only the root package, or else every field of every type literal.
    const { Module, Interface, Class } = ReflectionKind;
    for (const owner of project.getReflectionsByKind(Module | Interface | Class)) {
      for (const { name, comment, signatures, type } of owner.children ?? []) {
        const isExplained =
          comment || (signatures ?? type?.declaration?.signatures)?.every((each) => each.comment);
        if (!isExplained) app.logger.warn(`${owner.name}.${name} has no doc comment.`);
      }
    }
    for (const { name, signatures = [] } of project.getReflectionsByKind(ReflectionKind.Function)) {
      if (!signatures.every(({ comment }) => comment?.getTag('@example')))
        app.logger.warn(`${name} has no @example.`);
    }
  });
}
