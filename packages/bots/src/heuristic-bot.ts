import type { Bot, Move, Seat, View } from '@gringo/core';
import {
  bidsIn,
  cardsOf,
  countNights,
  daysOnTop,
  passing,
  placing,
  safestReveal,
  selfIn,
} from './choices.js';
import { type Conduct, hasBid, type Round, readRounds } from './history.js';
import { oddsOfBid } from './odds.js';
import type { BotOptions } from './options.js';
import { createRandomPerTurn, pick, type Random, sum } from './random.js';

/** How often it places its Night: a base rate, more against high bidders, and more against a near winner. */
const TRAP_RATE = { base: 0.1, forGreed: 0.4, forUrgency: 0.3 };
/** High bidders rarely leave a bluff standing, so it bluffs more against them. */
const BLUFF_RATE = { base: 0.05, forGreed: 0.5 };
/** How often it places another card when it could open the auction. */
const PATIENCE = 0.15;
/** The least chance of success at which it bids. */
const FAIR_ODDS = 0.48;
/** Opponents who bid for more than this share of the table rarely leave it a second turn. */
const HIGH_GREED = 0.6;

/**
 * The normal opponent, who plays as a sensible person does: it sets traps, bluffs now and then, bids by the
 * odds, and remembers what it has seen turned over.
 *
 * @example
 * ```ts
 * import { heuristicBot } from 'gringo/bots';
 * import { createTable } from 'gringo/headless';
 *
 * const table = createTable({ players: 3, bots: { 1: heuristicBot(), 2: heuristicBot() } });
 * ```
 */
export function heuristicBot(options: BotOptions = {}): Bot {
  const randomFor = createRandomPerTurn(options.seed);
  return ({ view, events }) => {
    const { seat } = selfIn(view);
    const random = randomFor(view);
    if (view.phase === 'penalty') return pick(view.legalMoves, random);
    const rounds = readRounds(events, view.players.length);
    const risks = view.players.map((player) => riskAt(player.seat, view, rounds));
    const riskOf = (target: Seat): number => risks[target] as number;
    if (view.phase === 'expedition') return safestReveal(view, riskOf);

    const greed = greedOfRivals(seat, rounds);
    const card = placing(view, random() < trapRate(view, greed) ? 'night' : 'day');
    const bid = honestBid(view, riskOf, greed > HIGH_GREED) ?? bluff(view, greed, random);
    if (bid && !(card && random() < PATIENCE)) return bid;
    return card ?? passing(view) ?? (view.legalMoves[0] as Move);
  };
}

function trapRate({ players, viewer, rules }: View, greed: number): number {
  const isUrgent = players.some((rival) => rival.seat !== viewer && rival.toucans === rules.toucansToWin - 1);
  return TRAP_RATE.base + TRAP_RATE.forGreed * greed + (isUrgent ? TRAP_RATE.forUrgency : 0);
}

/** Of the bids with fair odds: in a hurry the highest, else the highest that is certain, else the lowest. */
function honestBid(view: View, riskOf: (seat: Seat) => number, isHurried: boolean): Move | undefined {
  const ownDays = daysOnTop(selfIn(view).stack.map((card) => card.face));
  const fair = bidsIn(view).filter(({ amount }) => oddsOfBid(view, amount, riskOf) >= FAIR_ODDS);
  return fair.findLast(({ amount }) => isHurried || amount <= ownDays) ?? fair[0];
}

/** The share of the table that opponents' bids have asked for, on average. */
function greedOfRivals(seat: Seat, rounds: readonly Round[]): number {
  const shares = rounds
    .flatMap(({ conduct }) => conduct.flatMap(({ acts }, bidder) => (bidder === seat ? [] : acts)))
    .filter((act) => act.type === 'bid')
    .map((act) => act.amount / act.tableCards);
  return (sum(shares) + 0.4) / (shares.length + 1);
}

/** A low bid over its own Night, to lure someone onto it, while it can afford to be left with the bid. */
function bluff(view: View, greed: number, random: Random): Move | undefined {
  const self = selfIn(view);
  const [lowest] = bidsIn(view);
  const rivals = view.players.filter((rival) => rival !== self && !rival.passed && !rival.eliminated);
  const hasTrap = self.stack.some((card) => card.face === 'night');
  const isAffordable = lowest && lowest.amount <= Math.min(2, rivals.length) && cardsOf(self) > 1;
  return hasTrap && isAffordable && random() < BLUFF_RATE.base + BLUFF_RATE.forGreed * greed
    ? lowest
    : undefined;
}

/** The chance that a hidden card of this seat is a Night, from its past cards and its bidding now. */
function riskAt(seat: Seat, { rules }: View, rounds: readonly Round[]): number {
  let [nightsSeen, cardsSeen] = [0, 0];
  let cards = rules.days + rules.nights;
  let stillHasNight = 1;
  let now: Conduct | undefined;
  for (const { conduct } of rounds) {
    now = conduct[seat] as Conduct;
    const nights = countNights(now.shown);
    nightsSeen += nights;
    cardsSeen += now.shown.length;
    if (nights > 0) stillHasNight = 1;
    else if (now.shown.length === cards) stillHasNight = 0;
    if (!now.lostCard) continue;
    stillHasNight *= 1 - (1 / cards) ** rules.nights;
    cards -= 1;
  }
  const habit = cards === 1 ? 1 : (nightsSeen + 1) / (cardsSeen + 3);
  return Math.min(1, stillHasNight * habit * (now ? tellOf(now) : 1));
}

/** A bid suggests Days, and a pass without one suggests a trap. */
function tellOf(conduct: Conduct): number {
  if (hasBid(conduct)) return 0.5;
  return conduct.acts.at(-1)?.type === 'pass' ? 1.3 : 1;
}
