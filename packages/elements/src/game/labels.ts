import { en as tutorialEn } from '../lesson/words/en.js';
import type { TutorialLabels } from '../lesson/words/labels.js';
import { ru as tutorialRu } from '../lesson/words/ru.js';
import type { Labels } from '../table/words/labels.js';

/** A table's labels, and those that a whole game adds. */
export interface GameLabels extends Labels, TutorialLabels {
  /** "Rematch" */
  readonly rematch: string;
  /** "Play here" */
  readonly playHere: string;
  /** "This game is now open in another tab." */
  readonly movedAway: string;
  /** "This game had gone on in another tab, and is now shown as it stands." */
  readonly caughtUp?: string;
  /** "This browser is not keeping the game, so a reload would lose it." */
  readonly notKept: string;
  /** "The stored game could not be opened. It is kept as “my-game.aside.1”." */
  readonly unreadable: (key: string) => string;
  /** "Go on", after a lesson's note */
  readonly readOn?: string;
  /** "Start again", after a lesson */
  readonly restart?: string;
}

type OwnLabels = Required<Omit<GameLabels, keyof Labels>>;

const en: OwnLabels = {
  rematch: 'Rematch',
  playHere: 'Play here',
  movedAway: 'This game is now open in another tab.',
  caughtUp: 'This game had gone on in another tab, and is now shown as it stands.',
  notKept: 'This browser is not keeping the game, so a reload would lose it.',
  unreadable: (key) => `The stored game could not be opened. It is kept as “${key}”.`,
  readOn: 'Go on',
  restart: 'Start again',
  ...tutorialEn,
};

const ru: OwnLabels = {
  rematch: 'Реванш',
  playHere: 'Играть здесь',
  movedAway: 'Эта партия теперь открыта в другой вкладке.',
  caughtUp: 'Партия продолжилась в другой вкладке. Теперь она показана как есть.',
  notKept: 'Браузер не сохраняет партию, и после перезагрузки она пропадёт.',
  unreadable: (key) => `Сохранённую партию не удалось открыть. Она оставлена под ключом «${key}».`,
  readOn: 'Дальше',
  restart: 'Сначала',
  ...tutorialRu,
};

export const GAME_LABELS = { en, ru };
