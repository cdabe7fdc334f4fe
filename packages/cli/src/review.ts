import { botLevelsOf, type ReviewedChoice, reviewGame } from '@gringo/bots';
import { type GameRecord, type Move, replay, type Seat, type View, viewFor } from '@gringo/core';
import { costliestOf } from '@gringo/core/internal';
import { describeAdvice, describeMove } from '@gringo/core/text';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { nameOf } from './draw.js';
import { printable, printJson } from './printable.js';
import { createProgressBar } from './progress.js';
import { openGame } from './saved-game.js';
import { type Language, WORDS } from './words.js';

export interface ReviewFlags {
  readonly as?: Seat;
  readonly seed?: string | number;
  readonly json?: boolean;
  readonly lang: Language;
}

/** `<gringo-replay>` uses this seed too, so a game gets the same review in both. */
const DEFAULT_SEED = 1;
const GRAPH_WIDTH = 20;
const REASON = { indent: 8, width: 70 };

export async function reviewFile(
  path: string,
  { as, seed = DEFAULT_SEED, json, lang }: ReviewFlags,
): Promise<void> {
  const { record, state } = await openGame(path);
  const seat = as ?? onlyPersonIn(record);
  const name = nameOf(seat, viewFor(state, seat), lang);

  const bar = createProgressBar(WORDS[lang].review.progress);
  const review = await reviewGame(record, seat, { seed, onProgress: bar.update }).finally(bar.stop);
  if (json) printJson({ seat, ...review });
  else console.log(drawReview(review.choices, record, name, lang).join('\n'));
}

/** A graph of the winning chance, a line for each choice, and then the costliest choices with the better move and the reasons. */
function drawReview(
  choices: readonly ReviewedChoice[],
  record: GameRecord,
  name: string,
  language: Language,
): string[] {
  const words = WORDS[language].review;
  if (choices.length === 0) return [words.noChoices(name)];
  const costliest = costliestOf(choices);
  const viewBefore = ({ seat }: Move, at: number): View => {
    const before = replay(record, at);
    if (!before.ok) throw new Error(before.error.message);
    return viewFor(before.state, seat);
  };
  const label = (move: Move, at: number): string =>
    printable(describeMove(move, viewBefore(move, at), language));
  const reason = (move: Move, { at, analysis }: ReviewedChoice): string =>
    wrapAnsi(printable(describeAdvice(analysis, move, viewBefore(move, at), language)), REASON.width).replace(
      /^/gm,
      ' '.repeat(REASON.indent),
    );

  const graph = choices.map((choice) => {
    const { at, win, played } = choice;
    const filled = Math.round(win * GRAPH_WIDTH);
    const bar = colours.green('█'.repeat(filled)) + colours.dim('░'.repeat(GRAPH_WIDTH - filled));
    const mark = costliest.includes(choice) ? colours.red('!') : ' ';
    return `${moveNumber(at)} ${bar} ${percent(win).padStart(4)} ${mark} ${label(played, at)}`;
  });
  const notes = costliest.flatMap((choice) => {
    const { at, played, best, win, loss } = choice;
    return [
      `${moveNumber(at)} ${words.played} ${percent(win).padStart(4)}  ${label(played, at)}`,
      reason(played, choice),
      `      ${words.better} ${percent(win + loss).padStart(4)}  ${label(best, at)}`,
      reason(best, choice),
    ];
  });
  return [
    colours.bold(words.title(name)),
    ...graph,
    '',
    ...(notes.length > 0 ? [colours.bold(words.costliest), ...notes] : [words.noneCostly]),
  ];
}

function onlyPersonIn(record: GameRecord): Seat {
  const [person, ...others] = botLevelsOf(record)?.flatMap((level, seat) => (level ? [] : seat)) ?? [];
  if (person === undefined || others.length > 0)
    throw new Error('say whose choices to review, as in --as 0.');
  return person;
}

/** Numbered from 1, as `gringo replay` numbers moves. */
function moveNumber(at: number): string {
  return `${at + 1}.`.padStart(5);
}

function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
