import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useWords } from '../words/words.js';
import { Chart } from './Chart.js';
import { type ChartLayout, layOutChart } from './layout.js';
import type { Trail } from './trail.js';

let layingOut: Promise<ChartLayout> | undefined;

export function ChartPanel({
  trail,
  children,
}: {
  readonly trail: Trail | undefined;
  readonly children?: ReactNode;
}): ReactElement {
  const words = useWords();
  const [layout, setLayout] = useState<ChartLayout>();
  useEffect(() => {
    layingOut ??= layOutChart();
    // The game needs no chart, so it goes on if the layout library cannot be fetched.
    layingOut.then(setLayout, console.warn);
  }, []);
  const active = layout?.states.find(({ id }) => id === trail?.states.at(-1));

  return (
    <section className="panel chart-panel">
      <h2>{words.chart}</h2>
      {children}
      <div className="chart-frame" lang="en">
        {layout && <Chart layout={layout} trail={trail} title={words.chart} />}
      </div>
      <p className="caption" lang="en">
        {active?.description}
      </p>
    </section>
  );
}
