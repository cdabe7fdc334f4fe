import type { BotLevel } from '@gringo/bots';
import { createOnlineTable, newToken } from '@gringo/example-server/client';
import type { Refusal } from '@gringo/example-server/messages';
import { type ReactElement, useState } from 'react';
import { LevelOptions, SeatCount } from '../fields.js';
import { useWords } from '../words/words.js';
import { keepGuest, SERVER_URL } from './guest.js';
import { NameField, nameIn } from './NameField.js';

export function NewOnlineTable(): ReactElement {
  const words = useWords();
  const [seats, setSeats] = useState(4);
  const [request, setRequest] = useState<'pending' | Partial<Refusal>>();

  async function create(form: FormData): Promise<void> {
    const guest = { token: newToken(), name: nameIn(form) };
    setRequest('pending');
    const gameId = await createOnlineTable(SERVER_URL, {
      ...guest,
      seats,
      level: form.get('level') as BotLevel,
    });
    keepGuest(gameId, guest);
    location.hash = `table=${gameId}`;
  }

  return (
    <form
      className="panel form"
      aria-label={words.online}
      onSubmit={(event) => {
        event.preventDefault();
        create(new FormData(event.currentTarget)).catch(setRequest);
      }}
    >
      <h2>{words.online}</h2>
      <SeatCount value={seats} onChange={setSeats} />
      <NameField />
      <label className="field">
        {words.freeSeats}
        <select name="level" defaultValue="normal">
          <LevelOptions />
        </select>
      </label>
      <button type="submit" className="primary" disabled={request === 'pending'}>
        {words.createTable}
      </button>
      {typeof request === 'object' && (
        <p className="notice" role="alert">
          {(request.code && words.problems[request.code]) || words.refused.lost}
        </p>
      )}
    </form>
  );
}
