import type { Bot, Move, PlayerView, View } from '@gringo/core';
import { bidsIn, cardsOf, daysOnTop, isNearWin, passing, placing, selfIn } from './choices.js';
import { readRounds } from './history.js';
import { oddsOfBid, type Risks, safestReveal } from './odds.js';
import { type BotOptions, checkOptions, readTurn } from './options.js';
import { createRandomPerTurn, pick } from './random.js';
import { estimateRisks, greedOfRivals } from './tells.js';

/** Opponents are greedy by however much more often than this they bid for every card. */
const MODEST = 0.15;
/** How often it places its Night: more against greed and a near winner, less when it is near winning itself. */
const TRAP_RATE = {
  least: 0.15,
  most: 0.9,
  usual: 0.17,
  forGreed: 1.5,
  rivalNearWin: 0.25,
  selfNearWin: -0.5,
};
/** How often it bluffs. Greedy opponents rarely leave a bluff standing, so it bluffs more against them. */
const BLUFF_RATE = { usual: 0.14, forGreed: 0.7 };
/** How often it places another card when it could open the auction. */
const PATIENCE = 0.05;
/** The least chance of success at which it bids: more with few cards left, and far less to outbid a near winner. */
const FAIR_ODDS = { usual: 0.21, forLastCard: 0.37, toStopWin: 0.02 };
/** The least chance of success at which it bids higher than it must, to shut the others out. */
const LEAP_ODDS = { usual: 0.55, anyoneNearWin: 0.42 };

/**
 * The normal opponent, who plays as a sensible person does: it sets traps, bluffs now and then, bids by the
 * odds, and remembers what it has seen turned over.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`, with a message that names the option.
 * @example
 * ```ts
 * import { heuristicBot } from 'gringo/bots';
 * import { createTable } from 'gringo/headless';
 *
 * const table = createTable({ players: 3, bots: { 1: heuristicBot(), 2: heuristicBot() } });
 * ```
 */
export function heuristicBot(options: BotOptions = {}): Bot {
  const randomFor = createRandomPerTurn(checkOptions(options, ['seed']).seed);
  return (turn) => {
    const { view, events } = readTurn(turn);
    const { legalMoves: moves, expedition } = view;
    const self = selfIn(view);
    const random = randomFor(view);
    if (view.step === 'blindPick') return pick(moves, random);
    if (view.step === 'ownChoice') return cardToGiveUp(view);

    const rounds = readRounds(events, view.players.length);
    const table = view.players.map((player) => estimateRisks(player, rounds, view.rules));
    if (view.phase === 'expedition' && expedition) {
      return safestReveal(moves, expedition.amount - expedition.reveals.length, table);
    }
    const greed = Math.max(0, greedOfRivals(self.seat, rounds) - MODEST);
    const card = placing(moves, random() < trapRate(view, self, greed) ? 'night' : 'day');
    const wouldBluff = random() < BLUFF_RATE.usual + BLUFF_RATE.forGreed * greed;
    // It works out both bids whatever it holds, so that the time it takes says nothing of that.
    const [honest, bluff] = [honestBid(view, self, table), affordableBluff(view, self)];
    const bid = honest ?? (wouldBluff ? bluff : undefined);
    if (bid && !(card && random() < PATIENCE)) return bid;
    return card ?? passing(moves) ?? (moves[0] as Move);
  };
}

/** A Day, which is listed first, unless that is its last: with none it could never win a Toucan. */
function cardToGiveUp({ legalMoves, hand }: View): Move {
  return legalMoves[hand?.day === 1 ? legalMoves.length - 1 : 0] as Move;
}

function trapRate(view: View, self: PlayerView, greed: number): number {
  const rivalNearWin = view.players.some((rival) => rival !== self && isNearWin(rival, view));
  const urgency =
    (rivalNearWin ? TRAP_RATE.rivalNearWin : 0) + (isNearWin(self, view) ? TRAP_RATE.selfNearWin : 0);
  return Math.min(
    TRAP_RATE.most,
    Math.max(TRAP_RATE.least, TRAP_RATE.usual + TRAP_RATE.forGreed * greed + urgency),
  );
}

/** The lowest bid if its odds are fair, or a higher one whose odds are still good. */
function honestBid(view: View, self: PlayerView, table: readonly Risks[]): Move | undefined {
  const { seat, stack } = self;
  const own = { seat, cards: stack.length, daysOnTop: daysOnTop(stack.map((card) => card.face)) };
  const mustStopWin = view.bid !== null && isNearWin(view.players[view.bid.seat], view);
  const anyoneNearWin = view.players.some((player) => isNearWin(player, view));
  const fair = mustStopWin ? FAIR_ODDS.toStopWin : FAIR_ODDS.usual + FAIR_ODDS.forLastCard / cardsOf(self);
  const good = Math.max(fair, anyoneNearWin ? LEAP_ODDS.anyoneNearWin : LEAP_ODDS.usual);
  const bids = bidsIn(view.legalMoves);
  const worthMaking = bids.filter(
    ({ amount }, at) => oddsOfBid(amount, own, table) >= (at === 0 ? fair : good),
  );
  return worthMaking.at(-1);
}

/** A low bid over its own Night, to lure someone onto it, while it can afford to be left with the bid. */
function affordableBluff({ legalMoves, players }: View, self: PlayerView): Move | undefined {
  const [lowest] = bidsIn(legalMoves);
  const rivals = players.filter((rival) => rival !== self && !rival.passed && !rival.eliminated);
  const hasTrap = self.stack.some((card) => card.face === 'night');
  const isAffordable = lowest && lowest.amount <= Math.min(2, rivals.length) && cardsOf(self) > 1;
  return hasTrap && isAffordable ? lowest : undefined;
}
