import type { Bot, Move, Seat, View } from '@gringo/core';
import { type BotOptions, type Chance, createChance, pick } from './chance.js';
import { bidsIn, cardsOf, daysOnTop, passing, placing, safestReveal, selfIn } from './choices.js';
import { type Conduct, hasBid, type Round, readRounds } from './history.js';
import { oddsOfDays } from './odds.js';

const TRAP_RATE = 0.35;
/** When an opponent is one Toucan from victory. */
const URGENT_TRAP_RATE = 0.55;
const BLUFF_RATE = 0.2;
/** How often it places another card when it could open the auction with an honest bid. */
const PATIENCE = 0.25;
/** The least chance of success at which it bids. */
const FAIR_ODDS = 0.5;

/**
 * The normal opponent, who plays as a sensible person does: it sets traps, bluffs now and then, bids by the
 * odds, and remembers what it has seen turned over.
 *
 * @example
 * ```ts
 * import { heuristicBot } from '@gringo/bots';
 * import { createTable } from '@gringo/headless';
 *
 * const table = createTable({ players: 3, bots: { 1: heuristicBot(), 2: heuristicBot() } });
 * ```
 */
export function heuristicBot({ seed }: BotOptions = {}): Bot {
  const chance = createChance(seed);
  return ({ view, events }) => {
    const { seat } = selfIn(view);
    if (view.phase === 'penalty') return pick(view.legalMoves, chance);
    const rounds = readRounds(events, view.players.length);
    const risks = view.players.map((player) => riskAt(player.seat, view, rounds));
    const riskOf = (target: Seat): number => risks[target] as number;
    if (view.phase === 'expedition') return safestReveal(view, riskOf);

    const isUrgent = view.players.some(
      (rival) => rival.seat !== seat && rival.toucans === view.rules.toucansToWin - 1,
    );
    const card = placing(view, chance() < (isUrgent ? URGENT_TRAP_RATE : TRAP_RATE) ? 'night' : 'day');
    const bid = honestBid(view, riskOf, isUrgent) ?? bluff(view, chance);
    if (bid && !(card && chance() < PATIENCE)) return bid;
    return card ?? passing(view) ?? (view.legalMoves[0] as Move);
  };
}

/** The lowest bid, or all its own Days if that is more, as long as the odds are fair. */
function honestBid(view: View, riskOf: (seat: Seat) => number, isUrgent: boolean): Move | undefined {
  const { stack } = selfIn(view);
  const ownDays = daysOnTop(stack.map((card) => card.face));
  const bids = bidsIn(view);
  const certain = bids.find(({ amount }) => amount === ownDays);
  const [lowest] = bids;
  if (certain || !lowest || ownDays < stack.length) return certain;
  const odds = oddsOfDays(view, lowest.amount - ownDays, riskOf);
  return odds >= (isUrgent ? FAIR_ODDS * 0.7 : FAIR_ODDS) ? lowest : undefined;
}

/** A low bid over its own Night, to lure someone onto it, while it can afford to be left with the bid. */
function bluff(view: View, chance: Chance): Move | undefined {
  const self = selfIn(view);
  const [lowest] = bidsIn(view);
  const rivals = view.players.filter((rival) => rival !== self && !rival.passed && !rival.eliminated);
  const hasTrap = self.stack.some((card) => card.face === 'night');
  const isAffordable = lowest && lowest.amount <= Math.min(2, rivals.length) && cardsOf(self) > 1;
  return hasTrap && isAffordable && chance() < BLUFF_RATE ? lowest : undefined;
}

/** The chance that a hidden card of this seat is a Night, from its past cards and its bidding now. */
function riskAt(seat: Seat, { rules }: View, rounds: readonly Round[]): number {
  let [nightsSeen, cardsSeen] = [0, 0];
  let cards = rules.days + rules.nights;
  let stillHasNight = 1;
  let now: Conduct | undefined;
  for (const { conduct } of rounds) {
    now = conduct[seat] as Conduct;
    const nights = now.shown.filter((face) => face === 'night').length;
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
