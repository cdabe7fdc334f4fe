import { type ReactElement, useState } from 'react';
import { go, reviewHref } from '../address.js';
import { firstViewerOf, readGame } from '../games/saved-game.js';
import { addGame } from '../games/store.js';
import { Notice } from '../ui/Notice.js';
import { type Cause, useWords } from '../words/words.js';

/** More than the largest record, so that a film chosen by mistake is refused without being read. */
const MAX_FILE_BYTES = 9_000_000;

/** Adds a file's game to the list, and opens its review. */
export function OpenFile(): ReactElement {
  const words = useWords();
  const [cause, setCause] = useState<Cause>();

  async function open(file: File): Promise<void> {
    setCause(undefined);
    const read = readGame(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
    if (read.ok) go(reviewHref(addGame(read.game.record), 0, firstViewerOf(read.game)));
    else setCause(read.error);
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
            if (file) open(file).catch(({ message }: Error) => setCause({ code: 'invalid-record', message }));
            target.value = '';
          }}
        />
      </label>
      {cause && <Notice>{words.cannotOpen(cause)}</Notice>}
    </>
  );
}
