import type { Face } from '../model/move.js';
import type { Seat } from '../model/seat.js';

/**
 * One sentence of {@link describeAdvice}, with the facts that it tells. `isGood` says whether to praise the move or to
 * warn of it, and a chance is in whole percent.
 */
export type Reason =
  /** Placing a Day on a stack that has no Night. */
  | { readonly type: 'day'; readonly isGood: boolean }
  /** Placing a Day over the viewer's Night, which then lies under this many Days. */
  | { readonly type: 'coveredNight'; readonly isGood: boolean; readonly days: number }
  /** Placing a Night. */
  | { readonly type: 'night'; readonly isGood: boolean }
  /** A bid that the viewer's own Days cover. It is `isFinal` if nobody can outbid it. */
  | { readonly type: 'sureBid'; readonly isGood: boolean; readonly isFinal: boolean }
  /** A bid that needs this many Days from other stacks. */
  | {
      readonly type: 'riskyBid';
      readonly isGood: boolean;
      readonly days: number;
      readonly success: number | null;
    }
  /** A bid that reaches the viewer's own Night, and can be outbid. */
  | { readonly type: 'bluff'; readonly isGood: boolean }
  /** The same, but nobody can outbid it. */
  | { readonly type: 'lostBid' }
  /** A card, a pass or a low bid, where this bid is clearly better. */
  | { readonly type: 'missedBid'; readonly amount: number; readonly success: number }
  /** A pass, where any bid would reach the viewer's own Night. */
  | { readonly type: 'passOnNight'; readonly isGood: boolean }
  /** Any other pass. `amount` is the lowest bid, and `success` its chance. */
  | {
      readonly type: 'pass';
      readonly isGood: boolean;
      readonly amount: number;
      readonly success: number | null;
    }
  /** Turning over one of the viewer's own cards. */
  | { readonly type: 'ownCard' }
  /** Turning over this seat's top card, which is a Night this often. `better` is a clearly better stack. */
  | { readonly type: 'otherCard'; readonly seat: Seat; readonly risk: number; readonly better: Seat | null }
  /** Picking another's card unseen. */
  | { readonly type: 'blindPick' }
  /** Choosing a card to lose. The viewer has `left` of that face afterwards. */
  | { readonly type: 'giveUp'; readonly face: Face; readonly left: number }
  /** A second sentence: this seat's bid stands, and its success would win the game. */
  | { readonly type: 'bidderNearWin'; readonly seat: Seat }
  /** A second sentence: this opponent is one Toucan from winning. */
  | { readonly type: 'rivalNearWin'; readonly seat: Seat }
  /** A second sentence: the viewer is one Toucan from winning. */
  | { readonly type: 'selfNearWin' }
  /** A second sentence: the viewer has one card left. */
  | { readonly type: 'lastCard' };
