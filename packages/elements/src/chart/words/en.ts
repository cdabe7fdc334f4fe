import type { ChartLabels } from './labels.js';

export const en: ChartLabels = {
  chart: 'The statechart of the game',
  chartLegend: 'What each state means',

  stateStart: 'start position',
  aboutStart: ({ toucans }) =>
    `Everyone has a full set, unless the game starts with fewer cards or with ${toucans}.`,
  statePlacement: 'placement',
  aboutPlacement: 'In turn, each player places a card face down or, with one down, opens the auction.',
  stateAuction: 'auction',
  aboutAuction: 'In turn, each player bids higher or passes. A bid is a number of cards to turn over.',
  stateExpedition: 'expedition',
  aboutExpedition: ({ night }) =>
    `The highest bidder turns over that many cards. One ${night} means failure.`,
  stateOwnCards: 'own cards',
  aboutOwnCards: 'The highest bidder, now the traveller, turns over their own cards first.',
  stateOtherStacks: 'other stacks',
  aboutOtherStacks: 'Then the traveller chooses top cards from the other stacks.',
  stateSuccess: 'success',
  aboutSuccess: ({ night, toucans }) => `The traveller met no ${night}, and adds one to their ${toucans}.`,
  statePenalty: 'penalty',
  aboutPenalty: 'The traveller has failed, and loses a card.',
  stateBlindPick: 'blind pick',
  aboutBlindPick: ({ night }) =>
    `An opponent picks one of the traveller's cards unseen. Under Skull's penalty, the owner of the ${night} does.`,
  stateOwnChoice: 'own choice',
  aboutOwnChoice: ({ night }) =>
    `Under Skull's penalty, a traveller who met their own ${night} chooses which card to give up.`,
  stateCardGone: 'card gone',
  aboutCardGone: 'The card has left the game. Only the traveller learns which it was.',
  stateElimination: 'elimination',
  aboutElimination: ({ night }) =>
    `A player with no cards left is out of the game. The next player starts or, under Skull's penalty, the owner of the ${night}.`,
  stateVictory: 'victory',
  aboutVictory: ({ toucans }) => `Enough ${toucans} win the game, and so does being the last player left.`,
  aboutLastPlayer: 'Everyone else is out of the game, so the last player left wins.',
  stateRoot: 'resigning',
  aboutRoot:
    'A player may resign at any time. Their stack and bid stay for the round, which ends if they are or become the traveller.',

  arrowPlace: 'place',
  arrowBid: 'bid',
  arrowPass: 'pass',
  arrowReveal: 'reveal',
  arrowDiscard: 'discard',
  arrowResign: 'resign',
  arrowNobodyCanRaise: 'nobody can raise',
  arrowResignedBidWins: 'bidder resigned',
  arrowOwnCardsAreUp: 'all are up',
  arrowBidIsMet: 'bid is met',
  arrowMetNight: ({ night }) => night,
  arrowTravellerChooses: ({ night }) => `own ${night}\n(Skull)`,
  arrowEnoughToucans: ({ toucans }) => `enough\n${toucans}`,
  arrowNoCardsLeft: 'no cards left',
  arrowOnePlayerLeft: 'one player left',
  arrowNextRound: 'next round',
  arrowLastRivalResigns: 'one player left',
  arrowTravellerResigns: 'by the traveller',
  arrowMayResign: 'otherwise play goes on',
};
