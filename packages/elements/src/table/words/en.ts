/** The table's own words. Sentences about the game, and the names of its pieces, come from the catalogue. */
export const en = {
  round: (round: number): string => `Round ${round}`,
  placement: 'Placement',
  auction: 'Auction',
  expedition: 'Expedition',
  penalty: 'Penalty',
  victory: 'Victory',
  outcome: 'Outcome',
  secondsLeft: (seconds: number): string => `${seconds} s`,
  minutesLeft: (minutes: number): string => `${minutes} min`,
  hoursLeft: (hours: number): string => `${hours} h`,
  daysLeft: (days: number): string => `${days} d`,
  log: 'Log',

  you: 'you',
  bot: 'bot',
  standIn: 'stand-in',
  passed: 'Passed',
  out: 'Out',
  resigned: 'Resigned',
  timedOut: 'Out of time',
  cardsDown: 'Cards down',
  bidOf: (cards: number): string => `Bid, of ${cards}`,
  found: (days: string): string => `${days} found`,
  hiddenCard: 'hidden card',
  holding: (cards: number): string => `Cards in hand: ${cards}`,
  stack: (name: string, cards: string): string => `Stack of ${name}, top first: ${cards || 'empty'}`,
  wins: (name: string): string => `${name} wins!`,
  youWin: 'You win!',
  expeditionOff: 'The expedition is off.',
  newGame: 'A new game begins.',

  controls: 'Controls',
  hand: 'Your hand',
  bid: 'Bid',

  nextRound: 'Next round',
  skip: 'Skip to the result',
  passDevice: (name: string): string => `Pass the device to ${name}.`,
  lookAway: 'Everyone else, look away.',
  show: 'Show my cards',
  hide: 'Hide my cards',
  resign: 'Resign',
  askResign: 'Resign? You cannot come back into this game.',
  confirmResign: 'Yes, resign',
  cancelResign: 'Keep playing',

  sending: 'Sending…',
  noAnswer: 'Sending… No answer yet: the connection may be lost.',
  tooLate: 'Too late: the game has moved on.',
  notStored: 'The move could not be stored. Try again.',
  disconnected: 'The connection is lost.',
  closed: 'The table is closed.',

  hint: 'Hint',
  thinking: 'Working out the chances…',
  noHint: 'The chances could not be worked out.',
  bestMove: (move: string): string => `Best: ${move} Moves show your chance to win, if you follow the hints.`,
  winChance: (chance: string): string => `Chance to win: ${chance}.`,
  risk: (night: string, chance: string): string => `${night} on top: ${chance}`,
};

export type AllLabels = typeof en;

/** A whole translation may leave these out. Each new label goes here, so that an app's own still compiles. */
type OptionalLabel = 'minutesLeft' | 'hoursLeft' | 'daysLeft' | 'expeditionOff' | 'newGame';

/** The words on a table's buttons, tags and notices. Give some or all as `labels` to add a language. */
export type Labels = Omit<AllLabels, OptionalLabel> & Partial<Pick<AllLabels, OptionalLabel>>;
