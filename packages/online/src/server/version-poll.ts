import { addWatcher } from './memory-store.js';
import type { Store } from './store.js';

const INTERVAL = 200;
/** A query that has taken this long is taken for lost, and no longer holds up the next. */
const PATIENCE = 5000;
const MAX_NOTED = 1000;

interface Watcher {
  readonly onChange: (version?: number) => void;
  version: number;
}

export interface VersionPoll {
  readonly watch: NonNullable<Store['watch']>;
  /** Takes a version that has just been read or written, so that a watcher who starts now is not told of it. */
  readonly note: (game: string, version: number) => void;
}

/** Watches any number of games with one query, and has no timer while it watches none. */
export function pollVersions(versionsOf: (games: string[]) => Promise<Map<string, number>>): VersionPoll {
  const watchers = new Map<string, Set<Watcher>>();
  const noted = new Map<string, number>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let busyUntil = 0;

  async function poll(): Promise<void> {
    if (Date.now() < busyUntil) return;
    busyUntil = Date.now() + PATIENCE;
    const games = [...watchers.keys()];
    // When the query fails, each host reads for itself, and so learns why and tells its players.
    const versions = await versionsOf(games).catch(() => undefined);
    busyUntil = 0;
    for (const game of games) {
      const version = versions && (versions.get(game) ?? 0);
      for (const watcher of watchers.get(game) ?? []) {
        if (version === watcher.version) continue;
        watcher.version = version ?? watcher.version;
        watcher.onChange(version);
      }
    }
  }

  return {
    watch(game, onChange) {
      const remove = addWatcher(watchers, game, { onChange, version: noted.get(game) ?? 0 });
      timer ??= setInterval(poll, INTERVAL);
      return () => {
        remove();
        if (watchers.size > 0) return;
        clearInterval(timer);
        timer = undefined;
      };
    },
    note(game, version) {
      if (noted.size >= MAX_NOTED) noted.clear();
      noted.set(game, version);
    },
  };
}
