import { rematchOf } from '@gringo/core';
import type { GringoGameElement } from '@gringo/elements/game';
import { gameHref, go } from '../address.js';
import { seatingOf } from '../games/saved-game.js';
import { dealGame } from '../games/store.js';

/** A rematch gets its own address and its own place in the list, so the page deals it, and not the element. */
export function dealRematch(event: Event): void {
  event.preventDefault();
  const record = (event.target as GringoGameElement).table?.save();
  if (record) go(gameHref(dealGame(rematchOf(record), seatingOf(record))));
}
