import { keyOf } from '../base/key.js';
import { notesCause } from '../base/notes.js';
import type { Lesson } from '../lesson/lesson.js';
import type { Attributes } from './options.js';

/** What the page asks of the element, in a form that is equal for equal data. */
export interface Request {
  readonly setUp: unknown;
  readonly restore: unknown;
  /** A lesson is never stored, so it has none. */
  readonly key: string | undefined;
}

/** Functions drop out of JSON, so new callbacks are no change. Nor are a lesson's notes in other words. */
export function requestOf(attributes: Attributes, lesson: Lesson | undefined): Request {
  const { players, people, bots, names, seed, penalty, options, storageKey } = attributes;
  // An inspector may hold anything.
  const { inspect: _inspect, clock: _clock, restore, ...data } = options ?? {};
  const script = lesson && [
    { ...lesson, notes: 0 },
    notesCause(lesson.notes, lesson.record?.moves?.length ?? Number.POSITIVE_INFINITY),
  ];
  return {
    setUp: keyOf([players, people, bots, names, seed, penalty, data, script]),
    restore: lesson ? undefined : keyOf(restore),
    key: (!lesson && storageKey) || undefined,
  };
}
