import type { Language } from '../base/element.js';

/** The replay's own words. Sentences about the game come from the catalogue. */
export interface ReplayLabels {
  readonly replay: string;
  readonly first: string;
  readonly back: string;
  readonly forward: string;
  readonly last: string;
  readonly position: string;
  readonly moveOf: (move: number, count: number) => string;
  readonly seenBy: string;
  readonly spectator: string;
  readonly log: string;
  readonly loading: string;
  readonly cannotOpen: string;
  readonly noSuchViewer: (viewer: string) => string;
  readonly handWarning: (name: string) => string;
  readonly showHand: string;
  readonly cancel: string;
  readonly chooseSeat: string;
  readonly chanceOf: (name: string) => string;
  readonly reviewing: string;
  readonly noChoices: string;
  readonly costliest: string;
  readonly noCostlyChoice: string;
  readonly moveNumber: (move: number) => string;
  readonly chanceAfter: (chance: string) => string;
  readonly better: (move: string, chance: string) => string;
  readonly wellPlayed: string;
}

const en: ReplayLabels = {
  replay: 'Replay. The arrow keys step through it.',
  first: 'First move',
  back: 'Previous move',
  forward: 'Next move',
  last: 'Last move',
  position: 'Move',
  moveOf: (move, count) => `Move ${move} of ${count}.`,
  seenBy: 'Seen by',
  spectator: 'A spectator',
  log: 'Log',
  loading: 'Opening the game…',
  cannotOpen: 'This game cannot be opened.',
  noSuchViewer: (viewer) => `There is no seat ${viewer} in this game, so it is shown as a spectator saw it.`,
  handWarning: (name) => `This game is not over. Only ${name} should see their cards.`,
  showHand: 'Show the cards',
  cancel: 'Cancel',
  chooseSeat: 'Choose a player under “Seen by” for their chances and costliest choices.',
  chanceOf: (name) => `Winning chance: ${name}`,
  reviewing: 'The coach is going through the game…',
  noChoices: 'This player has made no choice to judge.',
  costliest: 'Costliest choices',
  noCostlyChoice: 'No choice gave much away.',
  moveNumber: (move) => `Move ${move}:`,
  chanceAfter: (chance) => `Winning chance after this move: ${chance}.`,
  better: (move, chance) => `Better (${chance}): ${move}`,
  wellPlayed: 'No other move was clearly better.',
};

const ru: ReplayLabels = {
  replay: 'Разбор партии. Стрелки листают ходы.',
  first: 'В начало',
  back: 'Предыдущий ход',
  forward: 'Следующий ход',
  last: 'В конец',
  position: 'Ход',
  moveOf: (move, count) => `Ход ${move} из ${count}.`,
  seenBy: 'Чей взгляд',
  spectator: 'Зритель',
  log: 'Журнал',
  loading: 'Партия открывается…',
  cannotOpen: 'Эту партию не удаётся открыть.',
  noSuchViewer: (viewer) => `В этой партии нет места ${viewer}, поэтому она показана глазами зрителя.`,
  handWarning: (name) => `Партия не окончена. Эти карты может видеть только ${name}.`,
  showHand: 'Показать карты',
  cancel: 'Отмена',
  chooseSeat: 'Выберите игрока, чтобы увидеть его шансы и самые дорогие ошибки.',
  chanceOf: (name) => `Шанс на победу: ${name}`,
  reviewing: 'Тренер разбирает партию…',
  noChoices: 'У этого игрока не было выбора, который можно оценить.',
  costliest: 'Самые дорогие ошибки',
  noCostlyChoice: 'Серьёзных ошибок нет.',
  moveNumber: (move) => `Ход ${move}:`,
  chanceAfter: (chance) => `Шанс на победу после этого хода: ${chance}.`,
  better: (move, chance) => `Лучше (${chance}): ${move}`,
  wellPlayed: 'Хода явно лучше не было.',
};

export const LABELS: Readonly<Record<Language, ReplayLabels>> = { en, ru };
