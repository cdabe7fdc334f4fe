import { lookAtTable, newToken } from '@gringo/example-server/client';
import type { Guest, Refusal, TableSummary } from '@gringo/example-server/messages';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { AtTable } from './AtTable.js';
import { DeadEnd } from './DeadEnd.js';
import { Invitation } from './Invitation.js';
import { SERVER_URL } from './server-url.js';
import { keepToken, keptToken } from './tokens.js';
import { useOnlineWords } from './words/words.js';
import './online.css';

/** What a chat or a sentence may leave at the end of a link. */
const TRAILING_PUNCTUATION = /(%[0-9a-f]{2}|[^0-9a-z])+$/i;
const RETRY_MS = 3000;

type Stage =
  | { readonly is: 'looking'; readonly problem?: Partial<Refusal> }
  | { readonly is: 'invited'; readonly summary: TableSummary }
  | { readonly is: 'joined'; readonly guest: Guest };

/** A table on the server. It is looked at before it is joined, so that any obstacle is told first. */
export function OnlinePlay({ gameId: linked }: { readonly gameId: string }): ReactElement {
  const words = useOnlineWords();
  const gameId = linked.replace(TRAILING_PUNCTUATION, '');
  const [stage, setStage] = useState<Stage>({ is: 'looking' });
  const lookAgain = useCallback(() => setStage({ is: 'looking' }), []);
  const isMissing = stage.is === 'looking' && stage.problem?.code === 'table-not-found';

  useEffect(() => {
    if (stage.is !== 'looking' || isMissing) return undefined;
    let isCurrent = true;
    const timer = setTimeout(
      () => look(gameId).then((next) => isCurrent && setStage(next)),
      stage.problem ? RETRY_MS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [gameId, stage, isMissing]);

  function join(name?: string): void {
    const token = keptToken(gameId) ?? newToken();
    keepToken(gameId, token);
    setStage({ is: 'joined', guest: { token, name } });
  }

  if (stage.is === 'joined') return <AtTable gameId={gameId} guest={stage.guest} onLookAgain={lookAgain} />;
  if (stage.is === 'invited') return <Invitation summary={stage.summary} onJoin={join} />;
  if (isMissing) return <DeadEnd cause={words.problems['table-not-found']} />;
  return (
    <p className="panel online-status" role="status">
      {stage.problem && words.describeProblem(stage.problem)} {words.connecting}
    </p>
  );
}

async function look(gameId: string): Promise<Stage> {
  const token = keptToken(gameId);
  try {
    const summary = await lookAtTable(SERVER_URL, gameId, token);
    return token && summary.seat !== null ? { is: 'joined', guest: { token } } : { is: 'invited', summary };
  } catch (error) {
    return { is: 'looking', problem: error as Partial<Refusal> };
  }
}
