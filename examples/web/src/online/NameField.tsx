import { LIMITS } from '@gringo/example-server/messages';
import type { ReactElement } from 'react';
import { recall } from '../storage.js';
import { useWords } from '../words/words.js';

export function NameField(): ReactElement {
  return (
    <label className="field">
      {useWords().yourName}
      <input
        name="name"
        maxLength={LIMITS.nameLength}
        defaultValue={recall('name') ?? ''}
        autoComplete="nickname"
      />
    </label>
  );
}

export function nameIn(form: FormData): string {
  return String(form.get('name')).replace(/\p{Cc}/gu, ' ');
}
