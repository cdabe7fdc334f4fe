import type { Move, View } from '@gringo/core';
import { bestOf, bidsIn, isNearWin, passing, placing } from '../choices.js';
import { oddsOfBid, type Risks, safestReveal } from '../odds.js';
import { pick, type Random } from '../random.js';
import { chanceOfStanding, type Notes, spotOf } from './notes.js';
import {
  chanceOfBid,
  chanceOfDaring,
  chanceOfNight,
  type Spot,
  type Style,
  SURE_BID,
  sureBid,
} from './style.js';

/** The least chance of success at which the bot expects its later self to bid. */
const FAIR_ODDS = { usual: 0.3, toStopWin: 0.1 };
/** It expects to bid over its own Night too, if the chance of being left with that bid is at most this. */
const BLUFF_RISK = 0.35;
/** How far from the safest stack an opponent's choice may stray, as a difference in risk. */
const REVEAL_NOISE = 0.6;

/** How the bot expects itself to play for the rest of the round. */
export function ownMove(moves: readonly Move[], notes: Notes, view: View, random: Random): Move {
  const { type, seat } = moves[0] as Move;
  const { table, bidder } = notes;
  if (type === 'reveal') return safestReveal(moves, notes.standingBid - notes.revealed, table);
  const spot = spotOf(notes, moves);
  const fair =
    bidder !== undefined && isNearWin(view.players[bidder], view) ? FAIR_ODDS.toStopWin : FAIR_ODDS.usual;
  const [lowest] = bidsIn(moves);
  const own = { seat, cards: spot.ownCards, daysOnTop: spot.ownDays };
  if (lowest && oddsOfBid(lowest.amount, own, table) >= fair) return lowest;
  const hasTrap = spot.ownDays < spot.ownCards;
  if (lowest && hasTrap && chanceOfStanding(notes, seat, lowest.amount) <= BLUFF_RISK) return lowest;
  return placing(moves, random() < 0.5 ? 'night' : 'day') ?? passing(moves) ?? (lowest as Move);
}

/** Draws an opponent's move, as often as `chanceOfAct` says for their style. */
export function rivalMove(
  moves: readonly Move[],
  spot: Spot,
  table: readonly Risks[],
  style: Style,
  random: Random,
): Move {
  if (random() < style.noise) return pick(moves, random);
  if (moves[0]?.type === 'reveal') {
    return bestOf(moves, (move) =>
      move.type === 'reveal' ? REVEAL_NOISE * random() - (table[move.target]?.[0] ?? 0) : 0,
    );
  }
  // Every choice takes the same number of draws, so that the playouts of one world stay in step.
  const [forBid, forKind, forHeight] = [random(), random(), random()];
  if (forBid >= chanceOfBid(style, spot)) {
    const quiet = passing(moves) ?? placing(moves, forKind < chanceOfNight(style, spot) ? 'night' : 'day');
    if (quiet) return quiet;
  }
  const bids = bidsIn(moves);
  if (forKind >= style.leap)
    return bids[forHeight < SURE_BID ? sureBid(spot) - spot.standingBid - 1 : 0] as Move;
  const nerve = forHeight * chanceOfDaring(style, spot, spot.standingBid + 1);
  return (bids.filter(({ amount }) => chanceOfDaring(style, spot, amount) > nerve).pop() ?? bids[0]) as Move;
}
