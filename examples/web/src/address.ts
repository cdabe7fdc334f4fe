import type { Viewer } from '@gringo/core';
import { useSyncExternalStore } from 'react';

/** Which screen the address names. It is all in the hash, so the page works from any folder of any file server. */
export type Address =
  | { readonly screen: 'home' | 'tutorial' }
  | { readonly screen: 'game' | 'table'; readonly id: string }
  | { readonly screen: 'review'; readonly id: string; readonly move: number; readonly viewer: Viewer };

export const HOME = '#';
export const TUTORIAL = '#tutorial';

export function gameHref(id: string): string {
  return `#${new URLSearchParams({ game: id })}`;
}

export function reviewHref(id: string, move = 0, viewer: Viewer = 'spectator'): string {
  return `#${new URLSearchParams({ review: id, move: String(move), as: String(viewer) })}`;
}

export function go(href: string): void {
  location.assign(href);
  // The browser's own event comes later, so a double click could press the old screen's button again.
  dispatchEvent(new Event('hashchange'));
}

export function useAddress(): Address {
  return parseAddress(useSyncExternalStore(onHashChange, () => location.hash));
}

function parseAddress(hash: string): Address {
  if (hash === TUTORIAL) return { screen: 'tutorial' };
  const table = /^#table=(.+)$/.exec(hash)?.[1];
  if (table) return { screen: 'table', id: table };
  const { game, review, move, as } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (game) return { screen: 'game', id: game };
  if (!review) return { screen: 'home' };
  return {
    screen: 'review',
    id: review,
    move: wholeNumber(move) ?? 0,
    viewer: wholeNumber(as) ?? 'spectator',
  };
}

function wholeNumber(text = ''): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
