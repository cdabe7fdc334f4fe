/** The game's nouns, for the chart's labels that name a piece. */
export interface ChartNouns {
  /** "Night" */
  readonly night: string;
  /** "Toucan" */
  readonly toucan: string;
  /** "Toucans" */
  readonly toucans: string;
}

/**
 * The chart's words, each with its English text. A `state…` is a name in the picture, an `about…` explains that
 * state, and an `arrow…` is a move or a guard. In the picture, `\n` breaks a line, and a long line is narrowed to fit.
 */
export interface ChartLabels {
  /** "The statechart of the game" */
  readonly chart: string;
  /** "What each state means" */
  readonly chartLegend: string;

  /** "start position" */
  readonly stateStart: string;
  /** "Everyone has a full set, unless the game starts with fewer cards or with Toucans." */
  readonly aboutStart: (nouns: ChartNouns) => string;
  /** "placement" */
  readonly statePlacement: string;
  /** "In turn, each player places a card face down or, with one down, opens the auction." */
  readonly aboutPlacement: string;
  /** "auction" */
  readonly stateAuction: string;
  /** "In turn, each player bids higher or passes. A bid is a number of cards to turn over." */
  readonly aboutAuction: string;
  /** "expedition" */
  readonly stateExpedition: string;
  /** "The highest bidder turns over that many cards. One Night means failure." */
  readonly aboutExpedition: (nouns: ChartNouns) => string;
  /** "own cards" */
  readonly stateOwnCards: string;
  /** "The highest bidder, now the traveller, turns over their own cards first." */
  readonly aboutOwnCards: string;
  /** "other stacks" */
  readonly stateOtherStacks: string;
  /** "Then the traveller chooses top cards from the other stacks." */
  readonly aboutOtherStacks: string;
  /** "success" */
  readonly stateSuccess: string;
  /** "The traveller met no Night, and adds one to their Toucans." */
  readonly aboutSuccess: (nouns: ChartNouns) => string;
  /** "penalty" */
  readonly statePenalty: string;
  /** "The traveller has failed, and loses a card." */
  readonly aboutPenalty: string;
  /** "blind pick" */
  readonly stateBlindPick: string;
  /** "An opponent picks one of the traveller's cards unseen. Under Skull's penalty, the owner of the Night does." */
  readonly aboutBlindPick: (nouns: ChartNouns) => string;
  /** "own choice" */
  readonly stateOwnChoice: string;
  /** "Under Skull's penalty, a traveller who met their own Night chooses which card to give up." */
  readonly aboutOwnChoice: (nouns: ChartNouns) => string;
  /** "card gone" */
  readonly stateCardGone: string;
  /** "The card has left the game. Only the traveller learns which it was." */
  readonly aboutCardGone: string;
  /** "elimination" */
  readonly stateElimination: string;
  /** "A player with no cards left is out of the game. The next player starts or, under Skull's penalty, the owner of the Night." */
  readonly aboutElimination: (nouns: ChartNouns) => string;
  /** "victory" */
  readonly stateVictory: string;
  /** "Enough Toucans win the game, and so does being the last player left." */
  readonly aboutVictory: (nouns: ChartNouns) => string;
  /** "Everyone else is out of the game, so the last player left wins." */
  readonly aboutLastPlayer: string;
  /** "resigning" */
  readonly stateRoot: string;
  /** "A player may resign at any time. Their stack and bid stay for the round, which ends if they are or become the traveller." */
  readonly aboutRoot: string;

  /** "place" */
  readonly arrowPlace: string;
  /** "bid" */
  readonly arrowBid: string;
  /** "pass" */
  readonly arrowPass: string;
  /** "reveal" */
  readonly arrowReveal: string;
  /** "discard" */
  readonly arrowDiscard: string;
  /** "resign" */
  readonly arrowResign: string;
  /** "nobody can raise" */
  readonly arrowNobodyCanRaise: string;
  /** "bidder resigned" */
  readonly arrowResignedBidWins: string;
  /** "all are up" */
  readonly arrowOwnCardsAreUp: string;
  /** "bid is met" */
  readonly arrowBidIsMet: string;
  /** "Night" */
  readonly arrowMetNight: (nouns: ChartNouns) => string;
  /** "own Night\n(Skull)" */
  readonly arrowTravellerChooses: (nouns: ChartNouns) => string;
  /** "enough\nToucans" */
  readonly arrowEnoughToucans: (nouns: ChartNouns) => string;
  /** "no cards left" */
  readonly arrowNoCardsLeft: string;
  /** "one player left" */
  readonly arrowOnePlayerLeft: string;
  /** "next round" */
  readonly arrowNextRound: string;
  /** "one player left" */
  readonly arrowLastRivalResigns: string;
  /** "by the traveller" */
  readonly arrowTravellerResigns: string;
  /** "otherwise play goes on" */
  readonly arrowMayResign: string;
}
