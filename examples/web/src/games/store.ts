import { createGame, type GameOptions, type GameRecord, makeRecord } from '@gringo/core';
import { useMemo, useSyncExternalStore } from 'react';
import {
  forget,
  hold,
  isUnsaved,
  keysStartingWith,
  onStorageChange,
  PREFIX,
  recall,
  remember,
} from '../storage.js';
import type { Seating } from './saved-game.js';

/** A browser may have a game under the bare key `game`. It stays there, and is listed under this id. */
const BARE_KEY_ID = 'first';

/** Each game has a key of its own, so no game can overwrite another. The value is a plain record. */
function keyOf(id: string): string {
  return id === BARE_KEY_ID ? 'game' : `game.${id}`;
}

/** An id starts with the time at which the game was added, so ids sort by age. */
function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function timeAdded(id: string): number | undefined {
  return Number(/^(\d{1,14})-/.exec(id)?.[1]) || undefined;
}

/** Newest first. */
function gameIds(): string[] {
  const ids = keysStartingWith('game.').map((key) => key.slice('game.'.length));
  return [...ids.sort().reverse(), ...(storedText(BARE_KEY_ID) === null ? [] : [BARE_KEY_ID])];
}

export function storedText(id: string): string | null {
  return recall(keyOf(id));
}

/** The key under which `<gringo-game>` is to keep this game. */
export function storageKeyOf(id: string): string {
  return PREFIX + keyOf(id);
}

/** Call it at each `gringo-save`. What the browser has refused is held for as long as the page lasts. */
export function noteSave(id: string, saved: { readonly record: GameRecord; readonly notKept?: true }): void {
  hold(keyOf(id), saved.notKept && JSON.stringify(saved.record));
}

export function deleteGame(id: string): void {
  forget(keyOf(id));
}

/** Gives the game's id. A file that is opened twice is listed once. */
export function addGame(record: GameRecord): string {
  const text = JSON.stringify(record);
  const id = gameIds().find((each) => storedText(each) === text) ?? newId();
  remember(keyOf(id), text);
  return id;
}

export function dealGame(options: GameOptions, seating: Seating): string {
  return addGame({ ...makeRecord(createGame(options).options, []), meta: { bots: seating } });
}

export function lastPlayedId(): string {
  return recall('last-played') ?? BARE_KEY_ID;
}

export function markAsLastPlayed(id: string): void {
  remember('last-played', id);
}

export function hasUnsavedGame(): boolean {
  return gameIds().some((id) => isUnsaved(keyOf(id)));
}

export function useGameIds(): readonly string[] {
  // React compares snapshots by identity, so the list travels as text.
  const ids = useSyncExternalStore(onStorageChange, () => JSON.stringify(gameIds()));
  return useMemo(() => JSON.parse(ids), [ids]);
}

export function useStoredText(id: string): string | null {
  return useSyncExternalStore(onStorageChange, () => storedText(id));
}
