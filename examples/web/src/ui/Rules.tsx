import type { ReactElement } from 'react';
import { useWords } from '../words/words.js';

export function Rules({ isOpen = false }: { readonly isOpen?: boolean }): ReactElement {
  const words = useWords();
  return (
    <details className="panel rules" open={isOpen}>
      <summary>{words.howToPlay}</summary>
      {words.rules.map(([title, text]) => (
        <p key={title}>
          <strong>{title}</strong> {text}
        </p>
      ))}
    </details>
  );
}
