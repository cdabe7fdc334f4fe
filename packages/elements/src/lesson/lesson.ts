import { type GameRecord, GringoError, type Seat } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';
import { type Notes, notesCause } from '../base/notes.js';
import { openGame } from '../replay/saved-game.js';

/** A record with notes, for `<gringo-game>` to take a learner through. */
export interface Lesson {
  /** The game as it is to be played. Where it ends, play goes on freely against bots. */
  readonly record: GameRecord;
  /** The learner's seat, which is offered only its recorded moves. By default, 0. */
  readonly seat?: Seat;
  /** How many of the moves have been made when the lesson starts. By default, 0. */
  readonly from?: number;
  /** One that comes before another seat's move waits to be read. */
  readonly notes?: Notes;
}

/** The part of a lesson that is played, known to be sound. */
export type Script = Required<Omit<Lesson, 'notes'>>;

/** @throws {@link GringoError} with the cause, if the lesson's record, seat, start or notes are wrong. */
export function scriptOf(lesson: Lesson): Script {
  if (typeof lesson !== 'object' || !lesson.record) {
    fail('lesson must be an object with a record, such as { record, seat: 0, notes }.');
  }
  refuseMisspeltKeys(lesson, ['record', 'seat', 'from', 'notes']);
  const { seat = 0, from = 0 } = lesson;
  const { record, end } = openGame(lesson.record);
  if (!end.players.some((player) => player.seat === seat)) {
    fail(`lesson.seat must be a seat from 0 to ${end.players.length - 1}.`);
  }
  if (!Number.isInteger(from) || from < 0 || from > record.moves.length) {
    fail(`lesson.from must be a whole number of moves, from 0 to ${record.moves.length}.`);
  }
  const cause = notesCause(lesson.notes, record.moves.length);
  if (cause) fail(`lesson.${cause}`);
  return { record, seat, from };
}

function fail(message: string): never {
  throw new GringoError('invalid-options', message);
}
