import { createGame, type Face, type Move, makeRecord, type Seat, viewFor } from '@gringo/core';
import { type Locale, pieceName, playerName } from '@gringo/core/text';
import type { Lesson } from './lesson.js';
import type { TutorialLabels, TutorialNouns } from './words/labels.js';

const place = (seat: Seat, face: Face): Move => ({ type: 'place', seat, face });
const bid = (seat: Seat, amount: number): Move => ({ type: 'bid', seat, amount });
const pass = (seat: Seat): Move => ({ type: 'pass', seat });
const reveal = (seat: Seat, target: Seat): Move => ({ type: 'reveal', seat, target });
const discard = (seat: Seat, index: number): Move => ({ type: 'discard', seat, index });

const OPTIONS = { players: 3, seed: 'tutorial' };

/** Each note, and the moves that follow it. The learner has seat 0. */
const STEPS: readonly (readonly [note: keyof TutorialLabels, ...moves: Move[]])[] = [
  ['tutorialStart', place(0, 'day'), place(1, 'day'), place(2, 'day')],
  ['tutorialSafeBid', bid(0, 1), pass(1), pass(2)],
  ['tutorialExpedition', reveal(0, 0)],

  ['tutorialTrap', place(0, 'night'), place(1, 'day'), place(2, 'day')],
  ['tutorialBait', bid(0, 1), bid(1, 2), pass(2)],
  ['tutorialPass', pass(0)],
  ['tutorialWatch', reveal(1, 1), reveal(1, 0)],
  ['tutorialPick', discard(0, 0), place(1, 'day'), place(2, 'day')],

  ['tutorialTrapAgain', place(0, 'night'), place(1, 'day'), place(2, 'day')],
  ['tutorialBluff', bid(0, 2), pass(1), pass(2)],
  ['tutorialCalled', reveal(0, 0)],
  ['tutorialPenalty', discard(2, 0)],

  ['tutorialLostCard', place(0, 'day'), place(1, 'day'), place(2, 'night')],
  ['tutorialSecondCard', place(0, 'day'), bid(1, 1), pass(2)],
  ['tutorialHighBid', bid(0, 3), pass(1)],
  ['tutorialOwnCards', reveal(0, 0)],
  ['tutorialOwnCards', reveal(0, 0)],
  ['tutorialOtherStack', reveal(0, 1)],
  ['tutorialEnd'],
];

/** The built-in lesson: a safe bid, a trap, a bluff, a lost card and a win. */
export function tutorialLesson(labels: Required<TutorialLabels>, locale: Locale): Lesson {
  const view = viewFor(createGame(OPTIONS), 0);
  const nouns: TutorialNouns = {
    day: pieceName('day', locale),
    days: pieceName('day', locale, 2),
    night: pieceName('night', locale),
    toucan: pieceName('toucan', locale),
    toucans: pieceName('toucan', locale, 2),
    second: playerName(1, view, locale),
    third: playerName(2, view, locale),
  };
  const moves: Move[] = [];
  const notes: string[] = [];
  for (const [note, ...next] of STEPS) {
    notes[moves.length] = labels[note](nouns);
    moves.push(...next);
  }
  return { record: makeRecord(OPTIONS, moves), notes };
}
