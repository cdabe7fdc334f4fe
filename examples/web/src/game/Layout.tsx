import type { GameEvent, View } from '@gringo/core';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/words.js';
import { Log } from './Log.js';
import { Rules } from './Rules.js';

interface Props {
  readonly view: View;
  readonly events: readonly GameEvent[];
  /** Whether the table still shows the round that has just ended. */
  readonly isLookingBack: boolean;
  readonly tools: ReactNode;
  readonly chart: ReactNode;
  readonly children: ReactNode;
}

/** The frame that playing and stepping through share. */
export function Layout({ view, events, isLookingBack, tools, chart, children }: Props): ReactElement {
  const words = useWords();
  const round = isLookingBack && view.winner === null ? view.round - 1 : view.round;
  return (
    <div className="game">
      <div className="toolbar">
        <h2>
          {words.round(round)} · {isLookingBack ? words.outcome : words.phases[view.phase]}
        </h2>
        {tools}
      </div>
      {children}
      <div className="beside">
        {chart}
        <Log view={view} events={events} />
        <Rules />
      </div>
    </div>
  );
}
