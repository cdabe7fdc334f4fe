import type { PlayerView, Rules, Seat } from '@gringo/core';
import { countNights } from './choices.js';
import { type Act, type Conduct, cardsAtStart, type Round } from './history.js';
import { type Risks, withEvidence, withNewCard, withoutTopDay } from './odds.js';

/** How often a stranger places a Night, and for how many cards seen that guess counts. */
const STRANGER = { trapRate: 0.31, cards: 4 };
/** The share of a stranger's bids that are for every card. It counts for one bid seen. */
const USUAL_GREED = 0.22;
/** How many times likelier each act is from a player whose stack holds a Night. */
const TELLS = { bid: 0.2, perBluffSeen: 0.5, cheapPass: 3, extraCard: 2 };

/** A quick estimate of where a player's Night lies, from the cards that they have shown and how they act now. */
export function estimateRisks(player: PlayerView, rounds: readonly Round[], rules: Rules): Risks {
  let cards = cardsAtStart(player, rounds, rules);
  let hasNight = 1 - (1 - cards / (rules.days + rules.nights)) ** rules.nights;
  let [nightsSeen, cardsSeen, bluffsSeen] = [0, 0, 0];
  let acts: readonly Act[] = [];
  for (const { conduct, end } of rounds) {
    const { shown, lostCard, acts: all } = conduct[player.seat] as Conduct;
    acts = all.filter((act) => !act.timedOut);
    if (!end) break;
    const nights = countNights(shown);
    nightsSeen += nights;
    cardsSeen += shown.length;
    if (nights > 0 && acts.some((act) => act.type === 'bid')) bluffsSeen += 1;
    if (nights > 0) hasNight = 1;
    else if (shown.length === cards) hasNight = 0;
    if (!lostCard) continue;
    hasNight *= 1 - (1 / cards) ** rules.nights;
    cards -= 1;
  }

  const trapRate = (nightsSeen + STRANGER.trapRate * STRANGER.cards) / (cardsSeen + STRANGER.cards);
  let risks: Risks = [];
  for (let placed = 1; placed <= player.stack.length; placed++) {
    risks = withNewCard(risks, placed === cards ? 1 : trapRate);
  }
  risks = risks.map((risk) => risk * hasNight);
  risks = withEvidence(risks, tellOf(acts, bluffsSeen));
  for (const card of player.stack) if (card.revealed) risks = withoutTopDay(risks);
  return risks;
}

/** A bid suggests Days. Passing up an easy bid, or placing another card instead of bidding, suggests a trap. */
function tellOf(acts: readonly Act[], bluffsSeen: number): number {
  if (acts.some((act) => act.type === 'bid')) return Math.min(1, TELLS.bid + TELLS.perBluffSeen * bluffsSeen);
  let ratio = 1;
  for (const { type, standingBid, ownCards } of acts) {
    if (type === 'pass' && standingBid <= ownCards + 1) ratio *= TELLS.cheapPass;
    if (type === 'place' && ownCards > 0) ratio *= TELLS.extraCard;
  }
  return ratio;
}

/** The share of opponents' bids that have been for every card on the table, so that no trap could be avoided. */
export function greedOfRivals(seat: Seat, rounds: readonly Round[]): number {
  const bids = rounds.flatMap(({ acts }) =>
    acts.filter((act) => act.type === 'bid' && act.seat !== seat && !act.timedOut),
  );
  const forAll = bids.filter(({ amount, tableCards }) => amount === tableCards);
  return (forAll.length + USUAL_GREED) / (bids.length + 1);
}
