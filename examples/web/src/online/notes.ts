import type { Lobby } from '@gringo/example-server/messages';
import { useMemo, useSyncExternalStore } from 'react';
import { onStorageChange, recall, remember } from '../storage.js';

/** What this browser remembers of a table, beside its key. */
export interface Notes {
  /** They sat down or chose to watch, so they are not asked again. */
  readonly hasJoined?: boolean;
  readonly isUnlisted?: boolean;
  /** The table as it last stood, for the home page while the server is away. */
  readonly last?: Pick<Lobby, 'stage' | 'seats' | 'date'>;
  /** By the server's id of a finished game, its id in this browser's list. */
  readonly collected?: Readonly<Record<string, string>>;
  /** How many of a stand-in's moves in which game they have been told of. */
  readonly toldOf?: { readonly game: string; readonly moves: number };
}

const keyOf = (id: string): string => `table-notes.${id}`;

export function notesOn(id: string): Notes {
  return parseNotes(recall(keyOf(id)));
}

export function addNotes(id: string, notes: Notes): void {
  const text = JSON.stringify({ ...notesOn(id), ...notes });
  if (text !== recall(keyOf(id))) remember(keyOf(id), text);
}

export function useNotes(id: string): Notes {
  const text = useSyncExternalStore(onStorageChange, () => recall(keyOf(id)));
  return useMemo(() => parseNotes(text), [text]);
}

function parseNotes(text: string | null): Notes {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}
