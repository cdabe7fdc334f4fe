// What the inspector and Stately's editor say of the chart. It stands apart from the flow, so that a program of pure
// rules does not bundle it. The numbers are those of the manual's rules.
import type { CheckName, facts, resignationFacts } from '../flow/wiring.js';
import type { MoveType } from '../model/move.js';
import type { StateId } from '../model/state.js';

export type GuardName =
  { [Type in MoveType]: CheckName<Type> }[MoveType] | keyof typeof facts | keyof typeof resignationFacts;

export const STATES: Readonly<Record<StateId | 'gringo', string>> = {
  gringo: 'Each player has three Days and a Night. Bluff with them, and bet on how many Days you can find.',
  placement: 'In turn, each player places a card face down or, with one down, opens the auction.',
  auction: 'In turn, each player bids higher or passes. A bid is a number of cards to turn over.',
  expedition: 'The highest bidder, the traveller, turns over that many cards. A Night means failure.',
  ownCards: 'Their own cards come first, from the top.',
  otherStacks: 'Then they choose top cards from the other stacks.',
  success: 'Every card was a Day: they earn a Toucan.',
  penalty: 'The failed traveller loses a card.',
  blindPick: "An opponent picks one from their shuffled hand: in Skull, the Night's owner.",
  ownChoice: 'In Skull, a traveller who met their own Night chooses which card to give up.',
  cardGone: 'Only the traveller learns which card is gone.',
  elimination: 'A player with no cards left is out of the game.',
  victory: 'Two Toucans win, and so does the last player left.',
};

/** By the transition's guard. Those that have none all start the next round. */
export const TRANSITIONS: Readonly<Record<GuardName | 'nextRound', string>> = {
  mayPlace: 'Rule 6: the player puts a card from their hand face down on their own stack.',
  mayOpenAuction: 'Rule 7: a player with a card on the table may open the auction instead.',
  mayBid: 'Rule 10: the player bids higher, up to the number of cards on the table.',
  mayPass: 'Rule 11: the player passes, and takes no further part in this auction.',
  nobodyCanRaise: 'Rule 12: all the others have passed, or every card is bid. The highest bidder travels.',
  mayRevealOwn: 'Rule 15: the traveller turns over the top hidden card of their own stack.',
  ownCardsAreUp: 'Rule 15: their own cards are all face up, and the bid asks for more.',
  mayRevealOther: 'Rule 16: the traveller turns over the top hidden card of any other stack.',
  bidIsMet: 'Rule 17: as many Days as the bid are face up, which earns a Toucan.',
  metNight: 'Rule 18: the first Night ends the expedition in failure.',
  mayPick: "Rule 19: an opponent picks one of the traveller's cards unseen, and it leaves the game.",
  noCardsLeft: "Rule 22: that was the traveller's last card.",
  nextRound:
    'Rule 23: everyone takes their cards back. The traveller starts the next round, if they are still in.',
  enoughToucans: 'Rule 26: the first player with two Toucans wins.',
  onePlayerLeft: 'Rule 27: the last player left in the game wins.',
  travellerChooses: "Rule 29: under Skull's penalty, the traveller has met their own Night.",
  mayChoose: 'Rule 29: the traveller gives up the card of their choice.',
  mayResign: 'Rule 31: a player may resign at any time. Their stack and bid stay until the round ends.',
  travellerResigns: 'Rule 33: the traveller resigns, so the round ends with no outcome.',
  resignedBidWins: 'Rule 33: the highest bidder has resigned, so the round ends with no outcome.',
  lastRivalResigns: 'Rule 34: a resignation leaves only one player, who wins.',
};
