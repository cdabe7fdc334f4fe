import { type Account, accountsOf } from '@gringo/core/internal';
import { type Connection, paced } from '@gringo/headless';
import { type Shown, shownFor, watchTables } from '../on-screen.js';

/** Tells what a chart should show, and calls back when that changes. */
export interface Follower {
  readonly getShown: () => Shown | undefined;
  /** The element that it follows, if that is on the page. */
  readonly getElement?: () => Element | null;
  readonly stop: () => void;
}

/** What to light: the last move or resignation, and its route, which ends in the state to show as the game's. */
export type Trail = Pick<Account, 'route' | 'hasJumped'> & Partial<Pick<Account, 'action'>>;

export function trailOf({ snapshot: { view, events }, showsOutcome }: Shown): Trail {
  const last = accountsOf(view, events).at(-1);
  if (!last) return { route: [view.step], hasJumped: false };
  // While a table still shows how a round ended, the chart stays in the state that ended it.
  const isHeld = showsOutcome && view.step === 'placement' && last.route.length > 2;
  return isHeld ? { ...last, route: last.route.slice(0, -1) } : last;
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
