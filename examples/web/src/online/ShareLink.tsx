import { type ReactElement, useState } from 'react';
import { tableHref } from './server-url.js';
import { useOnlineWords } from './words/words.js';

export function ShareLink({ id }: { readonly id: string }): ReactElement {
  const words = useOnlineWords();
  const [label, setLabel] = useState<'copy' | 'copied' | 'notCopied'>('copy');
  const link = new URL(tableHref(id), location.href).href;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setLabel('copied'),
      () => setLabel('notCopied'),
    );

  return (
    <>
      <label className="field">
        {words.shareLink}
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      {/* A page that is served without TLS gets no clipboard. */}
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {words[label]}
        </button>
      )}
    </>
  );
}
