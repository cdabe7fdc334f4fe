/**
 * The words on a table's buttons, tags and notices, each with its English text. Sentences about the game, and the
 * names of its pieces, come from the catalogue. A label that is left out is in the built-in language.
 */
export interface Labels {
  // A new key is optional, so that a translation which is typed as `Labels` keeps compiling.
  /** "Round 2" */
  readonly round: (round: number) => string;
  /** "Placement" */
  readonly placement: string;
  /** "Auction" */
  readonly auction: string;
  /** "Expedition" */
  readonly expedition: string;
  /** "Penalty" */
  readonly penalty: string;
  /** "Victory" */
  readonly victory: string;
  /** "Outcome", in place of the phase while the end of a round is on show */
  readonly outcome: string;
  /** "30 s" */
  readonly secondsLeft: (seconds: number) => string;
  /** "5 min" */
  readonly minutesLeft?: (minutes: number) => string;
  /** "23 h" */
  readonly hoursLeft?: (hours: number) => string;
  /** "3 d" */
  readonly daysLeft?: (days: number) => string;
  /** "Log" */
  readonly log: string;

  /** "you", a tag under a name */
  readonly you: string;
  /** "bot" */
  readonly bot: string;
  /** "stand-in" */
  readonly standIn: string;
  /** "Passed" */
  readonly passed: string;
  /** "Out" */
  readonly out: string;
  /** "Resigned" */
  readonly resigned: string;
  /** "Out of time" */
  readonly timedOut: string;
  /** "Cards down", over their number */
  readonly cardsDown: string;
  /** "Bid, of 4", over the highest bid */
  readonly bidOf: (cards: number) => string;
  /** "Days found" */
  readonly found: (days: string) => string;
  /** "hidden card" */
  readonly hiddenCard: string;
  /** "Cards in hand: 3" */
  readonly holding: (cards: number) => string;
  /** "Stack of Asia, top first: Day, hidden card". With no `cards`, it ends in "empty". */
  readonly stack: (name: string, cards: string) => string;
  /** "Asia wins!" */
  readonly wins: (name: string) => string;
  /** "You win!" */
  readonly youWin: string;
  /** "Last player left", under a winner who has too few Toucans */
  readonly lastStanding?: string;
  /** "The expedition is off." */
  readonly expeditionOff?: string;
  /** "A new game begins.", for a screen reader */
  readonly newGame?: string;

  /** "Controls" */
  readonly controls: string;
  /** "Your hand" */
  readonly hand: string;
  /** "Bid", before the numbers that can be bid */
  readonly bid: string;

  /** "Next round" */
  readonly nextRound: string;
  /** "Skip to the result" */
  readonly skip: string;
  /** "Pass the device to Asia." */
  readonly passDevice: (name: string) => string;
  /** "Everyone else, look away." */
  readonly lookAway: string;
  /** "Show my cards" */
  readonly show: string;
  /** "Hide my cards" */
  readonly hide: string;
  /** "How to play" */
  readonly howToPlay?: string;
  /** "Back to the game" */
  readonly backToGame?: string;
  /** "Resign" */
  readonly resign: string;
  /** "Resign? You cannot come back into this game." */
  readonly askResign: string;
  /** "Yes, resign" */
  readonly confirmResign: string;
  /** "Keep playing" */
  readonly cancelResign: string;

  /** "Sending…" */
  readonly sending: string;
  /** "Sending… No answer yet: the connection may be lost." */
  readonly noAnswer: string;
  /** "Too late: the game has moved on." */
  readonly tooLate: string;
  /** "The move could not be stored. Try again." */
  readonly notStored: string;
  /** "The connection is lost." */
  readonly disconnected: string;
  /** "The table is closed." */
  readonly closed: string;
  /** "Connecting…" */
  readonly connecting?: string;
  /** "You have no seat at this table. Are you signed in?" */
  readonly noSeat?: string;
  /** "There is no such game." */
  readonly noGame?: string;
  /** "The game cannot be reached. Still trying…" */
  readonly unreachable?: string;
  /** "The game cannot be opened." */
  readonly cannotOpen?: string;
  /** "Show what I missed" */
  readonly playBack?: string;
  /** "Skip to now" */
  readonly skipToNow?: string;
  /** "A bot is playing for you." */
  readonly stoodIn?: string;
  /** "I am back" */
  readonly takeBack?: string;

  /** "Hint" */
  readonly hint: string;
  /** "Working out the chances…" */
  readonly thinking: string;
  /** "The chances could not be worked out." */
  readonly noHint: string;
  /** "Best: Bid 3. Moves show your chance to win." The move comes with its reason. */
  readonly bestMove: (move: string) => string;
  /** "Chance to win: 40%." */
  readonly winChance: (chance: string) => string;
  /** "Night on top: 25%" */
  readonly risk: (night: string, chance: string) => string;
}
