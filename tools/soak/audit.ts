import { isDeepStrictEqual } from 'node:util';
import { applyMove, createGame, eventsFor, type GameRecord, replay, viewFor } from '@gringo/core';
import { digestOf, type PlayerLog } from './player.js';

/** Compares what the clients of one game did and saw with its stored record, and gives the faults. */
export function audit(record: GameRecord, logs: readonly PlayerLog[]): string[] {
  const played = replay(record);
  if (!played.ok) return [`the record does not replay: ${played.error.message}`];
  const faults: string[] = [];
  const sent = logs.flatMap((log) => log.sent);
  const isStored = ({ at, move }: (typeof sent)[number]): boolean =>
    isDeepStrictEqual(record.moves[at], move);
  const acknowledged = sent.filter(({ answer }) => answer === 'ok');
  // Only a client that has given up does not know what became of its move.
  const explained = new Set(
    sent.filter((each) => ['ok', 'disconnected'].includes(each.answer) && isStored(each)).map(({ at }) => at),
  );
  const madeForPeople = (record.timeouts?.length ?? 0) + (record.standIns?.length ?? 0);

  if (!acknowledged.every(isStored)) faults.push('an acknowledged move is lost');
  if (new Set(acknowledged.map(({ at }) => at)).size < acknowledged.length)
    faults.push('two moves were acknowledged for one turn');
  if (madeForPeople > 0) faults.push(`${madeForPeople} turns were lost`);
  else if (explained.size < record.moves.length) faults.push('a move was made, but not acknowledged');
  if (played.events.at(-1)?.type !== 'gameWon') faults.push('the stored game is not finished');

  let state = createGame(record.options);
  const states = [state];
  for (const move of record.moves) {
    const result = applyMove(state, move);
    if (result.ok) ({ state } = result);
    states.push(state);
  }
  for (const { viewer, views, isFinished, events } of logs) {
    const due = states.map((each, at) => ({ at, digest: digestOf(viewFor(each, viewer)) }));
    if (!isFinished) faults.push(`seat ${viewer} did not see the end`);
    else if (!isDeepStrictEqual(views, due))
      faults.push(`seat ${viewer} did not get its own view of each change, once and in order`);
    else if (!isDeepStrictEqual(events, eventsFor(played.events, viewer)))
      faults.push(`seat ${viewer} got events that are not its own`);
  }
  return faults;
}
