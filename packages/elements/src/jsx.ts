import type { LitElement } from 'lit';
import type { GringoChartElement } from './chart/element.js';
import type { GringoGameElement } from './game/element.js';
import type { GringoReplayElement } from './replay/element.js';
import type { GringoTableElement } from './table/element.js';

/** What a tag takes in JSX: `Base`, the element's own properties, a `ref`, and listeners such as `ongringo-event`. */
export type TagProps<Element, Base> = Omit<Base, 'ref'> & {
  [Name in Exclude<keyof Element, keyof LitElement | 'table' | 'rematch' | 'restart'>]?:
    | Element[Name]
    | (number extends Element[Name] ? `${number}` : never);
} & {
  [Type in Extract<keyof HTMLElementEventMap, `gringo-${string}`> as `on${Type}`]?: (
    event: HTMLElementEventMap[Type],
  ) => void;
} & {
  key?: string | number;
  ref?: { current: Element | null } | ((element: Element | null) => void);
};

/**
 * The four tags, for the JSX of React 19 or Preact. `Base` is that library's type for any element's attributes. For
 * Preact, write `'preact'` for `'react'` in the example.
 *
 * @example
 * ```tsx
 * import 'gringo/elements/game';
 * import type { GringoTags } from 'gringo/elements';
 * import type { HTMLAttributes } from 'react';
 *
 * type Tags = GringoTags<HTMLAttributes<HTMLElement>>;
 *
 * declare module 'react' {
 *   namespace JSX {
 *     interface IntrinsicElements extends Tags {}
 *   }
 * }
 *
 * export const Game = () => <gringo-game players="4" bots="hard" storage-key="my-game" />;
 * ```
 */
export interface GringoTags<Base> {
  /** A whole game on this device. */
  'gringo-game': TagProps<GringoGameElement, Base>;
  /** One viewer's table. */
  'gringo-table': TagProps<GringoTableElement, Base>;
  /** A saved game to step through. */
  'gringo-replay': TagProps<GringoReplayElement, Base>;
  /** The statechart. */
  'gringo-chart': TagProps<GringoChartElement, Base>;
}
