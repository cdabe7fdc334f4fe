import { lookAtTable } from '@gringo/example-server/client';
import type { Refusal, TableSummary } from '@gringo/example-server/messages';
import { type ReactElement, useEffect, useState } from 'react';
import { SERVER_URL, tableHref } from './server-url.js';
import { forgetToken, keptToken, tablesWithTokens } from './tokens.js';
import { useOnlineWords } from './words/words.js';

interface OpenTable extends TableSummary {
  readonly gameId: string;
}

const ORDER: readonly TableSummary['stage'][] = ['playing', 'waiting', 'over'];

/** The tables at which this browser has a seat. A finished one stays, since it may go on to a rematch. */
export function OpenTables(): ReactElement | null {
  const words = useOnlineWords();
  const [tables, setTables] = useState<readonly OpenTable[]>([]);
  useEffect(() => {
    const mounted = new AbortController();
    void findTables(mounted.signal).then((found) => mounted.signal.aborted || setTables(found));
    return () => mounted.abort();
  }, []);

  if (tables.length === 0) return null;
  return (
    <section className="panel form" aria-label={words.yourTables}>
      <h2>{words.yourTables}</h2>
      <ul className="open-tables">
        {tables.map(({ gameId, seats, stage }) => (
          <li key={gameId}>
            <a className="button" href={tableHref(gameId)}>
              <span>{words.namesOf(seats.filter(({ holder }) => holder !== 'free'))}</span>{' '}
              <span className="caption">{words.stages[stage]}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Asks about one table at a time, to stay within a proxy's limit on requests. */
async function findTables(signal: AbortSignal): Promise<OpenTable[]> {
  const found: OpenTable[] = [];
  for (const gameId of tablesWithTokens()) {
    if (signal.aborted) break;
    try {
      const summary = await lookAtTable(SERVER_URL, gameId, keptToken(gameId));
      if (summary.seat !== null) found.push({ ...summary, gameId });
    } catch (error) {
      if ((error as Partial<Refusal>).code === 'table-not-found') forgetToken(gameId);
    }
  }
  return found.sort((a, b) => ORDER.indexOf(a.stage) - ORDER.indexOf(b.stage));
}
