import type { ReactElement } from 'react';
import { NameField, takeName } from './NameField.js';
import { useOnlineWords } from './words/words.js';

export function SitDown({ onSit }: { readonly onSit: (name: string) => void }): ReactElement {
  return (
    <form className="form sit-down" action={(form) => onSit(takeName(form))}>
      <NameField />
      <button type="submit" className="primary">
        {useOnlineWords().takeSeat}
      </button>
    </form>
  );
}
