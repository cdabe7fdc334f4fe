import type { LitElement } from 'lit';
import {
  createElement,
  type ForwardRefExoticComponent,
  forwardRef,
  type HTMLAttributes,
  type PropsWithoutRef,
  type RefAttributes,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { define } from '../base/define.js';

/** An element as a React component. Its props are the element's properties, its listeners, and any element's attributes. */
export type ElementComponent<Element, Listeners> = ForwardRefExoticComponent<
  PropsWithoutRef<
    HTMLAttributes<Element> &
      Partial<Omit<Element, keyof LitElement | 'table' | 'rematch' | 'restart'>> &
      Listeners
  > &
    RefAttributes<Element>
>;

type Props = Readonly<Record<string, unknown>>;

interface Wrapping<Element, Listeners> {
  readonly tag: string;
  readonly element: (new () => Element) & Pick<typeof LitElement, 'elementProperties'>;
  /** The elements that it draws with, by tag. */
  readonly inner?: Readonly<Record<string, CustomElementConstructor>>;
  /** The event that each listener prop hears. */
  readonly events: NoInfer<Readonly<Record<keyof Listeners, string>>>;
  /** A hook that gives values for the props that were left out. */
  readonly useDefaults?: () => Props;
}

/** React 18 warns of a layout effect on a server, where no effect runs anyway. */
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/**
 * React 18 gives a custom element only attributes, so this sets its properties and listeners. `@lit/react` does the
 * same in a browser, but under Node it sets nothing, which would leave an app's jsdom tests with an empty table.
 */
export function wrap<Element extends LitElement, Listeners>(
  wrapping: Wrapping<Element, Listeners>,
): ElementComponent<Element, Listeners> {
  const { tag, element, inner, useDefaults = (): Props => ({}) } = wrapping;
  for (const [name, type] of Object.entries({ ...inner, [tag]: element })) define(name, type);
  const events: Readonly<Record<string, string>> = wrapping.events;
  const isAttribute = ([name]: [string, unknown]): boolean =>
    !element.elementProperties.has(name) && !(name in events);

  const Component = forwardRef<Element, Props>((given, ref) => {
    const props: Props = {
      ...useDefaults(),
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    };
    const node = useRef<Element>(null);
    const latest = useRef<Props>({});
    useImperativeHandle(ref, () => node.current as Element, []);

    useBeforePaint(() => {
      // Only a changed prop is set, so a new render does not undo a step that the person took in a replay.
      for (const name of element.elementProperties.keys() as Iterable<string>) {
        if (!Object.is(props[name], latest.current[name]))
          Reflect.set(node.current as Element, name, props[name]);
      }
      latest.current = props;
    });

    useBeforePaint(() => {
      const target = node.current;
      const removers = Object.entries(events).map(([name, type]) => {
        const listener = (event: Event): void => (latest.current[name] as EventListener | undefined)?.(event);
        target?.addEventListener(type, listener);
        return () => target?.removeEventListener(type, listener);
      });
      return () => {
        for (const remove of removers) remove();
      };
    }, []);

    const { className, hidden, ...attributes } = Object.fromEntries(
      Object.entries(props).filter(isAttribute),
    );
    // React 18 would write `className` and `hidden="false"` on a custom element as they are.
    return createElement(tag, { ...attributes, class: className, hidden: hidden || undefined, ref: node });
  });
  Component.displayName = tag;
  return Component as ElementComponent<Element, Listeners>;
}
