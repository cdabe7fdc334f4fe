import { ServerError } from '@colyseus/core';
import { type GameRecord, parseRecord, replay } from '@gringo/core';
import { CLOSE, type NewTable } from './messages.js';
import { isOnlineRecord, type OnlineRecord, openLobby } from './seating.js';
import type { Store } from './store.js';

/** A new game, or a stored one to take over from an older claim. */
export type Opening = { readonly gameId: string } & (
  | { readonly create: NewTable }
  | { readonly previous: string }
);

/** A game in the store, as the room that has claimed it sees it. */
export interface StoredGame {
  /** The record as it was opened, with any changes of seating since. */
  readonly seating: () => OnlineRecord;
  /** Changes come one at a time, and each is stored before it counts. */
  readonly changeSeating: (change: (seating: OnlineRecord) => OnlineRecord) => Promise<void>;
  readonly write: (record: GameRecord) => Promise<void>;
  /** A room that writes nothing would never learn that it has been replaced, or that its game has expired. */
  readonly checkClaim: () => Promise<void>;
}

/** `onLost` is called when a write or a check finds that the claim is no longer current. */
export async function claimGame(
  store: Store,
  opening: Opening,
  claim: string,
  onLost: () => void,
): Promise<StoredGame> {
  const { gameId } = opening;
  let seating = await open(store, opening, claim);
  let lastChange: Promise<unknown> = Promise.resolve();

  async function write(record: GameRecord): Promise<void> {
    if (await store.write(gameId, claim, JSON.stringify(record))) return;
    onLost();
    throw new Error('Another room has taken this game over.');
  }

  return {
    seating: () => seating,
    write,
    changeSeating(change) {
      const changed = lastChange.then(async () => {
        const next = change(seating);
        if (next !== seating) await write(next);
        seating = next;
      });
      lastChange = changed.catch(() => {});
      return changed;
    },
    async checkClaim() {
      if ((await store.claimOn(gameId).catch(() => claim)) !== claim) onLost();
    },
  };
}

async function open(store: Store, opening: Opening, claim: string): Promise<OnlineRecord> {
  if ('create' in opening) {
    const lobby = openLobby(opening.create);
    await store.create(opening.gameId, claim, JSON.stringify(lobby));
    return lobby;
  }
  const text = await store.takeOver(opening.gameId, opening.previous, claim);
  if (text === null) throw new ServerError(CLOSE.reopen, 'Another room has opened this game first.');
  const parsed = parseRecord(text);
  const played = parsed.ok ? replay(parsed.record) : parsed;
  if (parsed.ok && played.ok && isOnlineRecord(parsed.record)) return parsed.record;
  const reason = played.ok ? 'It has no seating.' : played.error.message;
  throw new ServerError(CLOSE.damaged, `Game ${opening.gameId} is damaged. ${reason}`);
}
