import type { Labels } from '../table/words/en.js';

const en = {
  rematch: 'Rematch',
  playHere: 'Play here',
  movedAway: 'This game is now open in another tab.',
  notKept: 'This browser is not keeping the game, so a reload would lose it.',
  unreadable: (key: string): string => `The stored game could not be opened. It is kept as “${key}”.`,
};

const ru: typeof en = {
  rematch: 'Реванш',
  playHere: 'Играть здесь',
  movedAway: 'Эта партия теперь открыта в другой вкладке.',
  notKept: 'Браузер не сохраняет партию, и после перезагрузки она пропадёт.',
  unreadable: (key) => `Сохранённую партию не удалось открыть. Она оставлена под ключом «${key}».`,
};

export const GAME_LABELS = { en, ru };

/** A table's labels, and the few that a whole game adds. */
export type GameLabels = Labels & typeof en;
