/** A replay's own words, each with its English text. Sentences about the game come from the catalogue. */
export interface ReplayLabels {
  /** "Replay. The arrow keys step through it." */
  readonly replay: string;
  /** "First move" */
  readonly first: string;
  /** "Previous move" */
  readonly previous: string;
  /** "Next move" */
  readonly forward: string;
  /** "Last move" */
  readonly last: string;
  /** "Play" */
  readonly play: string;
  /** "Pause" */
  readonly pause: string;
  /** "Move", the name of the slider */
  readonly position: string;
  /** "Move 4 of 8." */
  readonly moveOf: (move: number, count: number) => string;
  /** "Seen by" */
  readonly seenBy: string;
  /** "A spectator" */
  readonly spectator: string;
  /** "Log" */
  readonly log: string;
  /** "Opening the game…" */
  readonly loading: string;
  /** "This game cannot be opened." */
  readonly cannotReplay: string;
  /** "There is no seat 9 in this game, so it is shown as a spectator saw it." */
  readonly noSuchViewer: (viewer: string) => string;
  /** "This game is not over. Only Asia should see their cards." */
  readonly handWarning: (name: string) => string;
  /** "Show the cards" */
  readonly showHand: string;
  /** "Cancel" */
  readonly cancel: string;
  /** "Choose a player under “Seen by” for their chances and costliest choices." */
  readonly chooseSeat: string;
  /** "Winning chance: Asia" */
  readonly chanceOf: (name: string) => string;
  /** "The coach is going through the game…" */
  readonly reviewing: string;
  /** "This player has made no choice to judge." */
  readonly noChoices: string;
  /** "Costliest choices" */
  readonly costliest: string;
  /** "No choice gave much away." */
  readonly noCostlyChoice: string;
  /** "Move 4:" */
  readonly moveNumber: (move: number) => string;
  /** "Winning chance after this move: 40%." */
  readonly chanceAfter: (chance: string) => string;
  /** "Played next (40%): Pass." */
  readonly played: (move: string, chance: string) => string;
  /** "Better (55%): Bid 3." */
  readonly better: (move: string, chance: string) => string;
  /** "No other move was clearly better." */
  readonly wellPlayed: string;
}

const en: ReplayLabels = {
  replay: 'Replay. The arrow keys step through it.',
  first: 'First move',
  previous: 'Previous move',
  forward: 'Next move',
  last: 'Last move',
  play: 'Play',
  pause: 'Pause',
  position: 'Move',
  moveOf: (move, count) => `Move ${move} of ${count}.`,
  seenBy: 'Seen by',
  spectator: 'A spectator',
  log: 'Log',
  loading: 'Opening the game…',
  cannotReplay: 'This game cannot be opened.',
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
  played: (move, chance) => `Played next (${chance}): ${move}`,
  better: (move, chance) => `Better (${chance}): ${move}`,
  wellPlayed: 'No other move was clearly better.',
};

const ru: ReplayLabels = {
  replay: 'Разбор партии. Стрелки листают ходы.',
  first: 'В начало',
  previous: 'Предыдущий ход',
  forward: 'Следующий ход',
  last: 'В конец',
  play: 'Воспроизвести',
  pause: 'Пауза',
  position: 'Ход',
  moveOf: (move, count) => `Ход ${move} из ${count}.`,
  seenBy: 'Чей взгляд',
  spectator: 'Зритель',
  log: 'Журнал',
  loading: 'Партия открывается…',
  cannotReplay: 'Эту партию не удаётся открыть.',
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
  played: (move, chance) => `Дальше сыграно (${chance}): ${move}`,
  better: (move, chance) => `Лучше (${chance}): ${move}`,
  wellPlayed: 'Хода явно лучше не было.',
};

export const REPLAY_LABELS = { en, ru };
