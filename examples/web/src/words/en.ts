import type { GringoError } from '@gringo/core';

/** Why a game cannot be opened. Its `message` is in English. */
export type Cause = Pick<GringoError, 'code' | 'message'>;

export const en = {
  language: 'en' as const,
  light: 'Light',
  dark: 'Dark',
  tagline: 'Three Days, one Night, and a straight face.',
  cancel: 'Cancel',

  howToPlay: 'How to play',
  learn: 'Learn to play in three minutes',
  tutorial: 'Play the tutorial',

  newGame: 'New game',
  seats: 'Seats',
  name: 'Name',
  person: 'Person',
  levels: { easy: 'Easy bot', normal: 'Normal bot', hard: 'Hard bot' },
  seatName: (number: number): string => `Name of player ${number}`,
  seatKind: (number: number): string => `Who is player ${number}`,
  seatContinent: (number: number): string => `Continent of player ${number}`,
  twinName: 'Another player has this name. Choose one that tells them apart.',
  penalty: 'Penalty',
  penalties: { gringo: "Gringo's", skull: "Skull's" },
  penaltyNotes: {
    gringo: 'After a Night, any opponent picks the card that the traveller loses, blind.',
    skull: "The Night's owner picks blind. After their own Night, the traveller chooses the card.",
  },
  deal: 'Deal the cards',

  allGames: 'Your games',
  noGames: 'Each game that you deal is kept here, in this browser.',
  goOn: 'Go on with your game',
  round: (round: number): string => `Round ${round}`,
  moves: (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`,
  winner: 'Winner:',
  continue: 'Continue',
  review: 'Review',
  download: 'Download',
  delete: 'Delete',
  reallyDelete: 'Delete this game? It cannot be brought back.',
  olderGames: (count: number): string => `Show older games (${count})`,
  openFile: 'Open a saved game',

  cannotOpen: ({ message }: Cause): string => `That game cannot be opened. ${message}`,
  noSuchGame: 'This browser has no such game. It may have been deleted, or dealt on another device.',
  cannotSave:
    "This browser's storage is full or off, so new moves last only until the page closes. Download a game to keep it.",

  rematch: 'Rematch',
  playFromHere: 'Play on from here',
  chart: 'Live statechart',
  inspector: "Open Stately's inspector",
  inspectorNote: 'It opens another site, which gets only what a spectator sees.',
  inspectorTroubles: {
    blocked: "The browser blocked the inspector's window. Allow pop-ups for this page, and try again.",
    notLoaded: "The inspector's script did not load. Check the connection, and reload the page.",
    silent: "The inspector's page has not answered. Check the connection, and try again.",
    stopped: 'The inspector stopped following the game when this page reloaded. Open it again.',
  },
};

/** The page's own words. The elements bring theirs, and the game's sentences come from `@gringo/core/text`. */
export type Words = Omit<typeof en, 'language'> & { readonly language: 'en' | 'ru' };
