const PREFIX = 'gringo.';
/** About the size of a game. A browser with less room than this counts as full. */
const TRIAL_VALUE = ' '.repeat(8000);

/** What the browser has refused to store, because its storage is full or off. It lasts as long as the page. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let hasRoom = tryRoom();

export function recall(key: string): string | null {
  return unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** Says whether the value will outlast the page. */
export function remember(key: string, value: string): boolean {
  unsaved.set(key, value);
  storeUnsaved();
  return !unsaved.has(key);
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

function storeUnsaved(): void {
  for (const [key, value] of unsaved) {
    if (write(key, value)) unsaved.delete(key);
  }
  for (const listener of listeners) listener();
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
