/** An element and all that it is inside, through shadow roots too. */
export function ancestry(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestry(parent)] : [element];
}
