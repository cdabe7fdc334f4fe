import type { GameEvent, View } from '@gringo/core';
import { describeEvent } from '@gringo/core/text';
import { type ReactElement, useState } from 'react';
import { useWords } from '../words/words.js';

interface Props {
  readonly view: View;
  readonly events: readonly GameEvent[];
}

export function Log({ view, events }: Props): ReactElement {
  const words = useWords();
  const lines = events.map((event, number) => ({
    number,
    type: event.type,
    text: describeEvent(event, view, words.language),
  }));
  // Only the latest move is read out, and as a spectator sees it, since a speaker can be overheard.
  const [spoken, setSpoken] = useState({ from: events.length, to: events.length });
  if (spoken.to !== events.length)
    setSpoken({ from: Math.min(spoken.to, events.length - 1), to: events.length });
  const news = events.slice(spoken.from).slice(-4);

  return (
    <section className="panel log">
      <h2>{words.log}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard. */}
      <ol reversed tabIndex={0} aria-label={words.log}>
        {lines.toReversed().map(({ number, type, text }) => (
          <li key={number} className={type}>
            {text}
          </li>
        ))}
      </ol>
      <p className="spoken" aria-live="polite">
        {news
          .map((event) => describeEvent(event, { ...view, viewer: 'spectator' }, words.language))
          .join(' ')}
      </p>
    </section>
  );
}
