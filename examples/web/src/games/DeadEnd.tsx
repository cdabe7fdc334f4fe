import type { ReactElement, ReactNode } from 'react';
import { HOME } from '../address.js';
import { type Cause, useWords } from '../words/words.js';
import { download } from './saved-game.js';

/** A screen with no game on it: the cause first, and then the ways on. */
function DeadEnd({
  cause,
  children,
}: {
  readonly cause: string;
  readonly children?: ReactNode;
}): ReactElement {
  const words = useWords();
  return (
    <div className="panel form dead-end">
      <p role="alert">{cause}</p>
      <div className="buttons">
        {children}
        <a className="button" href={HOME}>
          {words.allGames}
        </a>
      </div>
    </div>
  );
}

export function MissingGame(): ReactElement {
  return <DeadEnd cause={useWords().noSuchGame} />;
}

export function BrokenGame(props: {
  readonly id: string;
  readonly text: string;
  readonly cause: Cause;
}): ReactElement {
  const words = useWords();
  return (
    <DeadEnd cause={words.cannotOpen(props.cause)}>
      <button type="button" onClick={() => download(props.id, props.text)}>
        {words.download}
      </button>
    </DeadEnd>
  );
}
