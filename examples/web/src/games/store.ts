import { createGame, type GameOptions, type GameRecord, makeRecord } from '@gringo/core';
import { useMemo, useSyncExternalStore } from 'react';
import { forget, isUnsaved, keysStartingWith, onStorageChange, recall, remember } from '../storage.js';
import type { Seating } from './saved-game.js';

/** The first release kept a single game, under the key `game`. It stays there, and is listed under this id. */
const FIRST_RELEASE_ID = 'first';

/** Each game has a key of its own, so no game and no tab can overwrite another. The value is a plain record. */
function keyOf(id: string): string {
  return id === FIRST_RELEASE_ID ? 'game' : `game.${id}`;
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
  return [...ids.sort().reverse(), ...(storedText(FIRST_RELEASE_ID) === null ? [] : [FIRST_RELEASE_ID])];
}

export function storedText(id: string): string | null {
  return recall(keyOf(id));
}

export function storeGame(id: string, text: string): void {
  remember(keyOf(id), text);
}

export function deleteGame(id: string): void {
  forget(keyOf(id));
}

/** Gives the game's id. A file that is opened twice is listed once. */
export function addGame(record: GameRecord): string {
  const text = JSON.stringify(record);
  const id = gameIds().find((each) => storedText(each) === text) ?? newId();
  storeGame(id, text);
  return id;
}

export function dealGame(options: GameOptions, seating: Seating): string {
  return addGame({ ...makeRecord(createGame(options).options, []), meta: { bots: seating } });
}

export function lastPlayedId(): string {
  return recall('last-played') ?? FIRST_RELEASE_ID;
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
