import type { Lobby } from '@gringo/example-server/messages';
import { type ReactElement, useState } from 'react';
import { Animal } from '../art/Animal.js';
import { continentName } from '../words/continents.js';
import { useWords } from '../words/words.js';

export function WaitingRoom({
  lobby,
  onStart,
}: {
  readonly lobby: Lobby;
  readonly onStart: () => void;
}): ReactElement {
  const words = useWords();
  const [isCopied, setIsCopied] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(location.href).then(() => setIsCopied(true), console.warn);

  return (
    <section className="panel form">
      <label className="field">
        {words.shareLink}
        <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
      </label>
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {isCopied ? words.copied : words.copy}
        </button>
      )}
      <ul className="guests" aria-live="polite">
        {lobby.seats.map(({ continent, name, holder }, seat) => (
          <li key={continent} className={holder}>
            <Animal continent={continent} />
            <bdi>
              {name ?? continentName(continent, words.language)}
              {seat === lobby.seat && ` (${words.you})`}
            </bdi>
            <span>{words.holders[holder]}</span>
          </li>
        ))}
      </ul>
      {lobby.mayStart ? (
        <button type="button" className="primary" onClick={onStart}>
          {words.start}
        </button>
      ) : (
        <p role="status">{words.waitingForStart}</p>
      )}
    </section>
  );
}
