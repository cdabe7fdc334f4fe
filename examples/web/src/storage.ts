export const PREFIX = 'gringo.';
/** About the size of a game. A browser with less room than this counts as full. */
const TRIAL_VALUE = ' '.repeat(8000);

/** What the browser has refused to store, because its storage is full or off. It lasts as long as the page. */
const unsaved = new Map<string, { readonly value: string; readonly replaces: string | null }>();
const listeners = new Set<() => void>();
let hasRoom = tryRoom();

export function recall(key: string): string | null {
  return unsaved.get(key)?.value ?? read(key);
}

/** Says whether the value will outlast the page. */
export function remember(key: string, value: string): boolean {
  unsaved.set(key, { value, replaces: read(key) });
  storeUnsaved();
  return !unsaved.has(key);
}

/** Keeps a value until the browser has room for it or, with none, stops keeping one. */
export function hold(key: string, value: string | undefined): void {
  if (value === undefined) unsaved.delete(key);
  else unsaved.set(key, { value, replaces: read(key) });
  tellListeners();
}

export function forget(key: string): void {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
  hasRoom = tryRoom();
  storeUnsaved();
}

export function keysStartingWith(start: string): string[] {
  const stored = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function isStorageWorking(): boolean {
  return hasRoom && unsaved.size === 0;
}

/** Hears changes made in this tab and in others. It has the shape that `useSyncExternalStore` takes. */
export function onStorageChange(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** What another tab has stored meanwhile is not written over. */
function storeUnsaved(): void {
  for (const [key, { value, replaces }] of unsaved) {
    if (read(key) !== replaces || write(key, value)) unsaved.delete(key);
  }
  tellListeners();
}

function tellListeners(): void {
  for (const listener of listeners) listener();
}

function read(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;
}

function tryRoom(): boolean {
  const fits = write('trial', TRIAL_VALUE);
  withStorage((storage) => storage.removeItem(`${PREFIX}trial`));
  return fits;
}

function write(key: string, value: string): boolean {
  const isWritten = withStorage((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  });
  return isWritten ?? false;
}

/** Where storage is off, even reading `localStorage` throws. */
function withStorage<Value>(action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
