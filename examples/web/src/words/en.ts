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
  rules: [
    [
      'The aim.',
      'You hold three Days and one Night. Two Toucans win the game, and so does being the last player left.',
    ],
    [
      'Placement.',
      'In turn, put a card face down on your stack. Once you have one down, you may open the auction instead.',
    ],
    [
      'Auction.',
      'Bid how many cards you can turn over without meeting a Night. In turn, everyone bids higher or passes.',
    ],
    [
      'Expedition.',
      'The highest bidder turns over that many: their own first, then any top cards. Only Days earn a Toucan.',
    ],
    ['Penalty.', 'A Night costs them a card, picked blind. With no cards left, they are out.'],
    [
      'The bluff.',
      'Your Night is a trap. Bid over it to lure the others in, and hope that someone outbids you.',
    ],
  ],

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
  otherTab: 'The game has gone on in another tab.',
  playHere: 'Play here instead',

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
