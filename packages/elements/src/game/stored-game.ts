import { type GameRecord, parseRecord, replay } from '@gringo/core';

/**
 * The game under one key of the browser's local storage, which may be full or turned off. Two tabs would
 * overwrite each other's moves, so the one that opened the key last has the game, and the other is told.
 */
export class StoredGame {
  /** Whether the last write worked. */
  isKept = true;
  /** Where a stored text that is no game has been put, so that the new game does not replace it. */
  setAsideAs: string | undefined;
  readonly #key: string;
  readonly #channel: BroadcastChannel | undefined;
  #mayWrite = true;

  constructor(key: string, onTakenOver: () => void) {
    this.#key = key;
    if (!globalThis.BroadcastChannel) return;
    const openedAt = performance.timeOrigin + performance.now();
    this.#channel = new BroadcastChannel(`gringo ${key}`);
    this.#channel.onmessage = ({ data }) => data >= openedAt && onTakenOver();
    this.#channel.postMessage(openedAt);
  }

  read(): GameRecord | undefined {
    const text = attempt(() => localStorage.getItem(this.#key));
    if (!text) return undefined;
    const parsed = parseRecord(text);
    if (parsed.ok && replay(parsed.record).ok) return parsed.record;
    const spareKey = `${this.#key}.unreadable.${Date.now()}`;
    this.#mayWrite = store(spareKey, text);
    this.setAsideAs = this.#mayWrite ? spareKey : this.#key;
    return undefined;
  }

  write(record: GameRecord): void {
    this.isKept = this.#mayWrite && store(this.#key, JSON.stringify(record));
  }

  close(): void {
    this.#channel?.close();
  }
}

function store(key: string, text: string): boolean {
  const write = (): true => {
    localStorage.setItem(key, text);
    return true;
  };
  return attempt(write) ?? false;
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
