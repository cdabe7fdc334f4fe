import { describeRules } from '@gringo/core/text';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/words.js';

interface Props {
  readonly isOpen?: boolean;
  readonly children?: ReactNode;
}

export function Rules({ isOpen = false, children }: Props): ReactElement {
  const words = useWords();
  const lines = describeRules({}, words.language).split('\n');
  return (
    <details className="panel rules" open={isOpen}>
      <summary>{words.howToPlay}</summary>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {children}
    </details>
  );
}
