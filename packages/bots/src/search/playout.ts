import {
  applyMove,
  type GameState,
  imagineState,
  legalMoves,
  type Move,
  type Seat,
  type View,
  viewFor,
} from '@gringo/core';
import { bidsIn, daysOnTop, passing, placing, safestReveal, selfIn } from '../choices.js';
import { oddsOfBid } from '../odds.js';
import { createRandom, pick, type Random } from '../random.js';
import type { Reading } from './reading.js';
import { chanceOfBid, chanceOfNight, type Spot, type Style } from './style.js';
import { worthOf } from './worth.js';

/** The least chance of success at which the bot expects its later self to bid. */
const FAIR_ODDS = 0.4;
/** How much likelier a Night is, in odds, under a player who passes. */
const PASS_TELL = 1.4;
/** How far from the safest stack an opponent's choice may stray. */
const WHIM = 0.5;

/** One way that the game could really stand. Every candidate move is tried in the same worlds, with the same luck. */
export interface World {
  readonly state: GameState;
  readonly styles: readonly Style[];
  readonly luck: number;
}

export function imagineWorld(view: View, readings: readonly Reading[], random: Random): World {
  const players = readings.map((reading) => reading.imagine(random));
  const self = selfIn(view);
  const own = { stack: self.stack.map((card) => card.face ?? 'day'), nightsInHand: view.hand?.night ?? 0 };
  const luck = Math.floor(random() * 2 ** 32);
  const guesses = players.map((player, seat) => (seat === self.seat ? own : player));
  return { state: imagineState(view, guesses, luck), styles: players.map((player) => player.style), luck };
}

/**
 * Plays a move and the rest of its round, and gives the mover's chance to win afterwards. Each imagined player
 * chooses from their own view, so nobody in a playout profits from cards that they could not see.
 */
export function playOut(world: World, first: Move, readings: readonly Reading[]): number {
  const random = createRandom(world.luck);
  const risks = readings.map((reading) => reading.risk);
  let { state } = world;
  let move = first;
  for (;;) {
    const result = applyMove(state, move);
    if (!result.ok) throw new Error(result.error.message);
    state = result.state;
    const last = result.events.at(-1)?.type;
    if (last === 'roundStarted' || last === 'gameWon') return worthOf(state, first.seat);
    risks[move.seat] = riskAfter(move, risks[move.seat] as number, readings[move.seat] as Reading);

    const legal = legalMoves(state);
    move = legal[0] as Move;
    if (legal.length === 1 || move.type === 'discard') continue;
    const view = viewFor(state, move.seat);
    move =
      move.seat === first.seat
        ? ownMove(view, (seat) => risks[seat] as number, random)
        : rivalMove(view, world.styles[move.seat] as Style, readings[move.seat] as Reading, risks, random);
  }
}

function riskAfter({ type }: Move, risk: number, { bluff }: Reading): number {
  if (type !== 'bid' && type !== 'pass') return risk;
  const weight = risk * (type === 'bid' ? bluff : PASS_TELL);
  return weight / (weight + 1 - risk);
}

function ownMove(view: View, riskOf: (seat: Seat) => number, random: Random): Move {
  if (view.phase === 'expedition') return safestReveal(view, riskOf);
  const [lowest] = bidsIn(view);
  if (lowest && oddsOfBid(view, lowest.amount, riskOf) >= FAIR_ODDS) return lowest;
  return placing(view, random() < 0.5 ? 'night' : 'day') ?? passing(view) ?? (lowest as Move);
}

function rivalMove(
  view: View,
  style: Style,
  { leaps }: Reading,
  risks: readonly number[],
  random: Random,
): Move {
  if (view.phase === 'expedition')
    return safestReveal(view, (seat) => (risks[seat] as number) + WHIM * random());
  const spot = spotIn(view);
  if (random() >= chanceOfBid(style, spot)) {
    const quiet = passing(view) ?? placing(view, random() < chanceOfNight(style, spot) ? 'night' : 'day');
    if (quiet) return quiet;
  }
  const bids = bidsIn(view);
  return bids[Math.round(pick(leaps, random) * (bids.length - 1))] as Move;
}

function spotIn(view: View): Spot {
  const { stack } = selfIn(view);
  return {
    standingBid: view.bid?.amount ?? 0,
    ownCards: stack.length,
    ownDays: daysOnTop(stack.map((card) => card.face)),
    holdsDay: Boolean(view.hand?.day),
    holdsNight: Boolean(view.hand?.night),
  };
}
