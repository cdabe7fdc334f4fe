import { LIMITS } from '@gringo/example-server/messages';
import type { ReactElement } from 'react';
import { recall, remember } from '../storage.js';
import { useOnlineWords } from './words/words.js';

export function NameField(): ReactElement {
  return (
    <label className="field">
      {useOnlineWords().yourName}
      <input
        name="name"
        maxLength={LIMITS.nameLength}
        defaultValue={recall('name') ?? ''}
        autoComplete="nickname"
      />
    </label>
  );
}

/** Reads the name out of a form, and keeps it for the next table. */
export function takeName(form: FormData): string {
  const name = String(form.get('name')).replace(/\p{Cc}/gu, ' ');
  remember('name', name);
  return name;
}
