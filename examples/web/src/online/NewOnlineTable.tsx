import type { BotLevel } from '@gringo/bots';
import type { Penalty } from '@gringo/example-server/messages';
import { type ReactElement, useState } from 'react';
import { go } from '../address.js';
import { LevelOptions, PenaltyField, SeatCount } from '../ui/fields.js';
import { Notice } from '../ui/Notice.js';
import { NameField, takeName } from './NameField.js';
import { OpenTables } from './OpenTables.js';
import { createTable, type Problem } from './requests.js';
import { tableHref } from './server-url.js';
import { useOnlineWords } from './words/words.js';
import './online.css';

const TURN_TIMES = [15_000, 30_000, 60_000, 120_000, 300_000];

/** The online part of the home page. */
export function NewOnlineTable(): ReactElement {
  return (
    <>
      <OpenTables />
      <NewTableForm />
    </>
  );
}

export function NewTableForm(): ReactElement {
  const words = useOnlineWords();
  const [seats, setSeats] = useState(4);
  const [penalty, setPenalty] = useState<Penalty>('gringo');
  const [request, setRequest] = useState<'pending' | Problem>();

  async function create(form: FormData): Promise<void> {
    setRequest('pending');
    const id = await createTable({
      name: takeName(form),
      seats,
      level: form.get('level') as BotLevel,
      penalty,
      turnTimeout: Number(form.get('turn-time')) || undefined,
    });
    go(tableHref(id));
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
      <PenaltyField value={penalty} onChange={setPenalty} />
      <label className="field">
        {words.turnTime}
        <select name="turn-time">
          <option value="">{words.usualTurnTime}</option>
          {TURN_TIMES.map((ms) => (
            <option key={ms} value={ms}>
              {words.duration(ms)}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" className="primary" disabled={request === 'pending'}>
        {words.createTable}
      </button>
      {typeof request === 'object' && <Notice>{words.describeProblem(request)}</Notice>}
    </form>
  );
}
