import type { Store, StoreRow } from './store.js';

/**
 * Keeps games in this process until it ends: for tests and a first try.
 *
 * @example
 * ```ts
 * import { createHost, memoryStore } from 'gringo/server';
 *
 * const host = createHost({ store: memoryStore() });
 * ```
 */
export function memoryStore(): Required<Store> {
  const rows = new Map<string, StoreRow>();
  const watchers = new Map<string, Set<{ readonly onChange: (version: number) => void }>>();
  return {
    async read(game) {
      const row = rows.get(game);
      return row && { text: row.text, version: row.version };
    },
    async write(game, row) {
      if ((rows.get(game)?.version ?? 0) !== row.version - 1) return false;
      rows.set(game, { ...row });
      for (const { onChange } of watchers.get(game) ?? []) onChange(row.version);
      return true;
    },
    due: async (now) =>
      [...rows].filter(([, { dueAt }]) => dueAt !== null && dueAt <= now).map(([game]) => game),
    watch: (game, onChange) => addWatcher(watchers, game, { onChange }),
  };
}

/** Gives a function that removes it again, and the game's entry with its last watcher. */
export function addWatcher<Watcher>(
  watchers: Map<string, Set<Watcher>>,
  game: string,
  watcher: Watcher,
): () => void {
  const ofGame = watchers.get(game) ?? new Set();
  watchers.set(game, ofGame.add(watcher));
  return () => {
    if (ofGame.delete(watcher) && ofGame.size === 0) watchers.delete(game);
  };
}
