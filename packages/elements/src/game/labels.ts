import type { Labels } from '../table/words/labels.js';

/** A table's labels, and those that a whole game adds. */
export interface GameLabels extends Labels {
  /** "Rematch" */
  readonly rematch: string;
  /** "Play here" */
  readonly playHere: string;
  /** "This game is now open in another tab." */
  readonly movedAway: string;
  /** "This browser is not keeping the game, so a reload would lose it." */
  readonly notKept: string;
  /** "The stored game could not be opened. It is kept as “my-game.aside.1”." */
  readonly unreadable: (key: string) => string;
}

type OwnLabels = Required<Omit<GameLabels, keyof Labels>>;

const en: OwnLabels = {
  rematch: 'Rematch',
  playHere: 'Play here',
  movedAway: 'This game is now open in another tab.',
  notKept: 'This browser is not keeping the game, so a reload would lose it.',
  unreadable: (key) => `The stored game could not be opened. It is kept as “${key}”.`,
};

const ru: OwnLabels = {
  rematch: 'Реванш',
  playHere: 'Играть здесь',
  movedAway: 'Эта партия теперь открыта в другой вкладке.',
  notKept: 'Браузер не сохраняет партию, и после перезагрузки она пропадёт.',
  unreadable: (key) => `Сохранённую партию не удалось открыть. Она оставлена под ключом «${key}».`,
};

export const GAME_LABELS = { en, ru };
