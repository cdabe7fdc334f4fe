import { GringoChart } from '@gringo/elements/react';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/words.js';
import { PACE } from './pace.js';
import { useTheme } from './theme.js';

interface Props {
  readonly title?: ReactNode;
  readonly tools?: ReactNode;
  readonly inspector?: ReactNode;
  /** The id of the element that the chart follows. By default, it follows the provider's connection. */
  readonly chartFor?: string;
  readonly children: ReactNode;
}

/** The table gets the whole height of the screen. All else goes beside it or, on a phone, below it. */
export function GameLayout({ title, tools, inspector, chartFor, children }: Props): ReactElement {
  const words = useWords();
  const theme = useTheme();
  return (
    <div className="game">
      <div className="play">{children}</div>
      <div className="beside">
        <div className={title ? 'toolbar' : 'toolbar untitled'}>
          {title && <h2>{title}</h2>}
          {tools}
        </div>
        <section className="panel chart-panel">
          <h2 className="spoken">{words.chart}</h2>
          <GringoChart for={chartFor} theme={theme} pace={PACE} />
          {inspector}
        </section>
      </div>
    </div>
  );
}
