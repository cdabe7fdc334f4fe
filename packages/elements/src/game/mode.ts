import type { LocalGame } from './open-table.js';

/** What a `<gringo-game>` is doing. A table runs only while it is `playing`. */
export type Mode =
  | { readonly name: 'empty' }
  | { readonly name: 'playing'; readonly game: LocalGame; readonly hasCaughtUp: boolean }
  | { readonly name: 'elsewhere'; readonly game: LocalGame }
  | { readonly name: 'putAway'; readonly game: LocalGame }
  | { readonly name: 'failed'; readonly error: Error };

export type ModeEvent =
  | { readonly type: 'opened'; readonly game: LocalGame; readonly hasCaughtUp: boolean }
  | { readonly type: 'refused'; readonly error: Error }
  | { readonly type: 'personMoved' }
  | { readonly type: 'openedElsewhere' }
  | { readonly type: 'removed' };

export function nextMode(mode: Mode, event: ModeEvent): Mode {
  switch (event.type) {
    case 'opened':
      return { name: 'playing', game: event.game, hasCaughtUp: event.hasCaughtUp };
    case 'refused':
      return { name: 'failed', error: event.error };
    case 'personMoved':
      return mode.name === 'playing' ? { ...mode, hasCaughtUp: false } : mode;
    case 'openedElsewhere':
      return mode.name === 'playing' ? { name: 'elsewhere', game: mode.game } : mode;
    case 'removed':
      return mode.name === 'playing' ? { name: 'putAway', game: mode.game } : mode;
  }
}

export function gameIn(mode: Mode): LocalGame | undefined {
  return 'game' in mode ? mode.game : undefined;
}
