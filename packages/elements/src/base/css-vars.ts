import { type ElementPart, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Variables = Readonly<Record<`--${string}`, string | number>>;

class CssVars extends Directive {
  render(_variables: Variables): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof nothing {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(variables)) style.setProperty(name, `${value}`);
    return nothing;
  }
}

/** Sets custom properties on an element. Lit's `styleMap` writes an attribute, which a content policy refuses. */
export const cssVars = directive(CssVars);
