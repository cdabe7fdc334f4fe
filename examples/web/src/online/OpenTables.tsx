import { type ReactElement, useEffect, useId, useState, useSyncExternalStore } from 'react';
import { onStorageChange } from '../storage.js';
import { Confirm } from '../ui/Confirm.js';
import { tablesWithKeys } from './keys.js';
import { addNotes, notesOn, useNotes } from './notes.js';
import { Score } from './Rematch.js';
import { askTable, collectGames, type Problem } from './requests.js';
import { tableHref } from './server-url.js';
import { useOnlineWords } from './words/words.js';

const REFRESH_MS = 3000;
/** A table that the server does not know has most likely expired. */
const REFRESH_MISSING_MS = 30_000;

/** The tables at which this browser has a seat. A finished one stays, since it may go on to a rematch. */
export function OpenTables(): ReactElement | null {
  const words = useOnlineWords();
  const ids = useSyncExternalStore(onStorageChange, () => listedTables().join(' '));
  const [idToRemove, setIdToRemove] = useState<string>();
  if (!ids) return null;

  return (
    <section className="panel form" aria-label={words.yourTables}>
      <h2>{words.yourTables}</h2>
      <ul className="open-tables">
        {ids.split(' ').map((id) => (
          <TableRow key={id} id={id} onRemove={() => setIdToRemove(id)} />
        ))}
      </ul>
      {idToRemove && (
        <Confirm
          question={words.removeQuestion}
          yes={words.remove}
          onYes={() => {
            addNotes(idToRemove, { isUnlisted: true });
            setIdToRemove(undefined);
          }}
          onNo={() => setIdToRemove(undefined)}
        />
      )}
    </section>
  );
}

/** Newest first. */
function listedTables(): string[] {
  const dateOf = (id: string): number => notesOn(id).last?.date ?? 0;
  return tablesWithKeys()
    .filter((id) => !notesOn(id).isUnlisted)
    .sort((a, b) => dateOf(b) - dateOf(a));
}

function TableRow({ id, onRemove }: { readonly id: string; readonly onRemove: () => void }): ReactElement {
  const words = useOnlineWords();
  const linkId = useId();
  const { last } = useNotes(id);
  const problem = useRefreshing(id);
  const ready = last?.seats.filter(({ wantsRematch }) => wantsRematch) ?? [];

  return (
    <li>
      <a id={linkId} className="button" href={tableHref(id)}>
        <span>
          {last ? words.namesOf(last.seats.filter(({ holder }) => holder !== 'free')) : words.aTable}
        </span>{' '}
        {last && !problem && (
          <span className="caption">
            {ready.length > 0 ? words.wantRematch(words.namesOf(ready)) : words.stages[last.stage]}
          </span>
        )}
      </a>
      <div className="caption">
        {problem && <p>{words.describeProblem(problem)}</p>}
        {last?.seats.some(({ wins }) => wins > 0) && <Score seats={last.seats} />}
        {last && (
          <p>
            {new Date(last.date).toLocaleString(words.page.language, {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
          </p>
        )}
      </div>
      <button type="button" className="quiet" aria-describedby={linkId} onClick={onRemove}>
        {words.remove}
      </button>
    </li>
  );
}

/** Keeps a table's notes up to date, and fetches the games that ended while this browser was away. */
function useRefreshing(id: string): Problem | undefined {
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    let timer: number | undefined;
    let isMounted = true;
    async function look(): Promise<undefined> {
      const lobby = await askTable(id);
      if ((await collectGames(lobby)) && lobby.seat === null && isMounted) addNotes(id, { isUnlisted: true });
    }
    async function refresh(): Promise<void> {
      const found = await look().catch((error: Problem) => error);
      if (!isMounted) return;
      setProblem(found);
      timer = window.setTimeout(refresh, found?.code === 'table-not-found' ? REFRESH_MISSING_MS : REFRESH_MS);
    }
    void refresh();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, [id]);
  return problem;
}
