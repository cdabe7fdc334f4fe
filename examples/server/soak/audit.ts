import { isDeepStrictEqual } from 'node:util';
import { applyMove, createGame, eventsFor, type GameEvent, type GameRecord, viewFor } from '@gringo/core';
import { digestOf, type Testimony } from './player.js';

export interface Audit {
  readonly lost: number;
  readonly faults: readonly string[];
}

/** Holds what the clients of one game saw against its stored record, which is replayed here. */
export function audit(record: GameRecord, testimonies: readonly Testimony[]): Audit {
  let state = createGame(record.options);
  const states = [state];
  const events: GameEvent[] = [];
  for (const move of record.moves) {
    const result = applyMove(state, move);
    if (!result.ok) return { lost: 0, faults: [`the record does not replay: ${result.error.message}`] };
    state = result.state;
    states.push(state);
    events.push(...result.events);
  }

  const acknowledged = testimonies.flatMap((testimony) => testimony.acknowledged);
  const lost = acknowledged.filter(({ at, move }) => !isDeepStrictEqual(record.moves[at], move)).length;
  const faults: string[] = [];
  if (lost > 0) faults.push(`${lost} acknowledged moves are not in the record`);
  if (new Set(acknowledged.map(({ at }) => at)).size < acknowledged.length)
    faults.push('two moves were acknowledged for one turn');
  if (events.at(-1)?.type !== 'gameWon') faults.push('the stored game is not finished');

  for (const { seat, views, leaks, isFinished, events: told } of testimonies) {
    const viewer = seat ?? 'spectator';
    const isTrue = ({ at, digest }: Testimony['views'][number]): boolean =>
      states[at] !== undefined && digestOf(viewFor(states[at], viewer)) === digest;
    if (!isFinished) faults.push(`seat ${viewer} did not see the end`);
    else if (!isDeepStrictEqual(told, eventsFor(events, viewer)))
      faults.push(`seat ${viewer} got events that are not its own`);
    if (!views.every(isTrue)) faults.push(`seat ${viewer} got a view that is not its own`);
    for (const leak of leaks) faults.push(`seat ${viewer} got a secret: ${leak}`);
  }
  return { lost, faults };
}
