import { type ReactElement, useState } from 'react';
import { go, reviewHref } from '../address.js';
import { firstViewerOf, readGame } from '../games/saved-game.js';
import { addGame } from '../games/store.js';
import { Notice } from '../ui/Notice.js';
import { useWords } from '../words/words.js';

/** More than the largest record, so that a film chosen by mistake is refused without being read. */
const MAX_FILE_BYTES = 9_000_000;

/** Adds a file's game to the list, and opens its review. */
export function OpenFile(): ReactElement {
  const words = useWords();
  const [reason, setReason] = useState<string>();

  async function open(file: File): Promise<void> {
    setReason(undefined);
    const read = readGame(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
    if (read.ok) go(reviewHref(addGame(read.game.record), 0, firstViewerOf(read.game)));
    else setReason(read.error.message);
  }

  return (
    <>
      <label className="button">
        {words.openFile}
        <input
          type="file"
          className="spoken"
          accept=".json,application/json"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) open(file).catch((error: Error) => setReason(error.message));
            target.value = '';
          }}
        />
      </label>
      {reason !== undefined && <Notice>{words.cannotOpen(reason)}</Notice>}
    </>
  );
}
