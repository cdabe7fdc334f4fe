import { isDeepStrictEqual } from 'node:util';
import { applyMove, createGame, eventsFor, type GameRecord, replay, viewFor } from '@gringo/core';
import { digestOf, type PlayerLog } from './player.js';

export interface Audit {
  readonly lost: number;
  readonly faults: readonly string[];
}

/** Compares what the clients of one game saw with its stored record, which is replayed here. */
export function audit(record: GameRecord, logs: readonly PlayerLog[]): Audit {
  let state = createGame(record.options);
  const states = [state];
  for (const move of record.moves) {
    const result = applyMove(state, move);
    if (!result.ok) return { lost: 0, faults: [`the record does not replay: ${result.error.message}`] };
    state = result.state;
    states.push(state);
  }
  const played = replay(record);
  const events = played.ok ? played.events : [];

  const acknowledged = logs.flatMap((log) => log.acknowledged);
  const lost = acknowledged.filter(({ at, move }) => !isDeepStrictEqual(record.moves[at], move)).length;
  const faults: string[] = [];
  if (lost > 0) faults.push(`${lost} acknowledged moves are not in the record`);
  if (new Set(acknowledged.map(({ at }) => at)).size < acknowledged.length)
    faults.push('two moves were acknowledged for one turn');
  if (events.at(-1)?.type !== 'gameWon') faults.push('the stored game is not finished');

  for (const { seat, views, leaks, isFinished, events: told } of logs) {
    const viewer = seat ?? 'spectator';
    const isTrue = ({ at, digest }: PlayerLog['views'][number]): boolean =>
      states[at] !== undefined && digestOf(viewFor(states[at], viewer)) === digest;
    if (!isFinished) faults.push(`seat ${viewer} did not see the end`);
    else if (!isDeepStrictEqual(told, eventsFor(events, viewer)))
      faults.push(`seat ${viewer} got events that are not its own`);
    if (!views.every(isTrue)) faults.push(`seat ${viewer} got a view that is not its own`);
    for (const leak of leaks) faults.push(`seat ${viewer} got a secret: ${leak}`);
  }
  return { lost, faults };
}
