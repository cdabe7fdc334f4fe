import { type Connection, paced } from '@gringo/headless';
import { type Shown, shownFor, watchTables } from '../on-screen.js';

/** Tells what a chart should show, and calls back when that changes. */
export interface Follower {
  readonly getShown: () => Shown | undefined;
  /** The element that it follows, if that is on the page. */
  readonly getElement?: () => Element | null;
  readonly stop: () => void;
}

/** Follows whatever the element with this id draws. It may come onto the page later. */
export function followElement(root: Document | ShadowRoot, id: string, onChange: () => void): Follower {
  const getElement = (): Element | null => root.getElementById(id);
  return {
    getElement,
    getShown() {
      const element = getElement();
      return element ? shownFor(element) : undefined;
    },
    stop: watchTables(onChange),
  };
}

/** Follows the table that draws this connection. Where none does, it pauses between moves as a table would. */
export function followConnection(connection: Connection, pace: number, onChange: () => void): Follower {
  const own = paced(connection, { pace });
  const { unsubscribe } = own.subscribe(onChange);
  const stopWatching = watchTables(onChange);
  return {
    getShown() {
      const snapshot = own.getSnapshot();
      return shownFor(connection) ?? { snapshot, showsOutcome: snapshot.lingering === true };
    },
    stop() {
      unsubscribe();
      stopWatching();
    },
  };
}
