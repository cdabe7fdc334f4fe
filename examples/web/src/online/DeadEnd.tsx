import type { ReactElement } from 'react';
import { Notice } from '../ui/Notice.js';
import { NewTableForm } from './NewOnlineTable.js';

/** Says why a link leads to no table, and offers a new one on the spot. */
export function DeadEnd({ cause }: { readonly cause: string }): ReactElement {
  return (
    <div className="online-status form">
      <Notice>{cause}</Notice>
      <NewTableForm />
    </div>
  );
}
