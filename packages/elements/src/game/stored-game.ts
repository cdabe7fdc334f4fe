import { type BotLevel, botLevelsOf } from '@gringo/bots';
import { type GameRecord, parseRecord, replay, viewFor } from '@gringo/core';
import type { Occupant } from './options.js';
import { continues, isSame } from './records.js';

/** By seat: a bot's level, `own` for a bot of the page's, or `null` for a person. */
type Seats = readonly (BotLevel | 'own' | null)[];

/** A game in local storage. */
export interface Kept {
  readonly key: string;
  /** Whether it is under the page's own key, and not set aside. */
  readonly isLatest: boolean;
  readonly record: GameRecord;
  /** Who plays it, if that is known. */
  readonly seats: unknown;
}

/** A game to store, and what it may replace. */
export interface Write {
  readonly record: GameRecord;
  readonly seating: readonly Occupant[];
  readonly isPlace: (kept: Kept) => boolean;
  /** The game that a person has chosen to leave, by a rematch or an undo. */
  readonly replaces?: GameRecord;
}

const TRIAL_KEY = 'gringo-trial';
/** About the size of a game. */
const TRIAL_TEXT = ' '.repeat(4000);

export function seatsOf(seating: readonly Occupant[]): Seats {
  return seating.map((occupant) => (typeof occupant === 'function' ? 'own' : occupant));
}

/**
 * The games under one key of the browser's local storage, which may be full or turned off. A stored game is replaced
 * only by its own continuation, or because a person chose to. The key has the game that a person played last, and
 * whatever else would have been lost is set aside, under `key.aside.1` and so on.
 */
export class StoredGame {
  /** Whether the last write worked or, before the first, whether one would. */
  isKept: boolean;
  /** Where the text is that was under the key and is no game. */
  unreadableAt: string | undefined;
  readonly key: string;
  readonly #cache = new Map<string, { readonly text: string; readonly kept: Kept | undefined }>();

  constructor(key: string) {
    this.key = key;
    this.isKept = attempt((storage) => {
      storage.setItem(TRIAL_KEY, TRIAL_TEXT);
      storage.removeItem(TRIAL_KEY);
      if (storage.getItem(key) && !this.#read(storage, key)) this.unreadableAt = key;
    });
  }

  /** Every game, the latest first. */
  list(): Kept[] {
    const games: Kept[] = [];
    attempt((storage) => {
      const asides = Object.keys(storage).filter((key) => key.startsWith(`${this.key}.aside.`));
      games.push(...[this.key, ...asides.sort()].flatMap((key) => this.#read(storage, key) ?? []));
    });
    return games;
  }

  /** False if the write would lose moves that another tab has stored. */
  allows({ record, isPlace, replaces = record }: Write): boolean {
    const stored = this.list().find(isPlace)?.record;
    return !stored || continues(record, stored) || continues(replaces, stored);
  }

  /** Call it straight after `allows`. */
  write({ record, seating, isPlace, replaces }: Write): void {
    const seats = seatsOf(seating);
    // A record's `meta` has no room for a bot of the page's own, whose seat no other bot must take after a reload.
    const text = JSON.stringify(isSame(seats, botLevelsOf(record)) ? record : { ...record, seats });
    const isChosen = replaces !== undefined || record.moves.some(({ seat }) => seating[seat] === null);
    const place = this.list().find(isPlace)?.key;
    this.isKept = attempt((storage) => {
      const other = place === this.key ? null : storage.getItem(this.key);
      if (other && !isChosen) return storage.setItem(place ?? this.#spareKey(storage), text);
      if (other && !isOver(this.#read(storage, this.key))) this.#setAside(storage, other);
      storage.setItem(this.key, text);
      this.#cache.set(this.key, { text, kept: { key: this.key, isLatest: true, record, seats } });
      if (place !== undefined && place !== this.key) storage.removeItem(place);
    });
  }

  #setAside(storage: Storage, text: string): void {
    const key = this.#spareKey(storage, text);
    storage.setItem(key, text);
    if (this.unreadableAt === this.key) this.unreadableAt = key;
  }

  /** A key that is free, or that has this text already, from a write that then failed. */
  #spareKey(storage: Storage, text?: string): string {
    for (let number = 1; ; number++) {
      const key = `${this.key}.aside.${number}`;
      if ([null, text].includes(storage.getItem(key))) return key;
    }
  }

  #read(storage: Storage, key: string): Kept | undefined {
    const text = storage.getItem(key) ?? '';
    if (this.#cache.get(key)?.text !== text) this.#cache.set(key, { text, kept: this.#parse(key, text) });
    return this.#cache.get(key)?.kept;
  }

  #parse(key: string, text: string): Kept | undefined {
    const parsed = parseRecord(text);
    if (!parsed.ok || !replay(parsed.record).ok) return undefined;
    const { record } = parsed;
    const { seats = botLevelsOf(record) } = JSON.parse(text.trim());
    return { key, isLatest: key === this.key, record, seats };
  }
}

function isOver(kept: Kept | undefined): boolean {
  const played = kept && replay(kept.record);
  return played?.ok === true && viewFor(played.state, 'spectator').winner !== null;
}

/** Says whether it worked. Where storage is off, even reading `localStorage` throws. */
function attempt(action: (storage: Storage) => void): boolean {
  try {
    action(localStorage);
    return true;
  } catch {
    return false;
  }
}
