// Gringo written for boardgame.io to be fast: plain moves, with the phase and the turn kept in a flat `G`.
// Every player is always active, so the library runs no phase, turn order, stage or event.
import type { Face } from '@gringo/core';
import type { Game, MoveFn } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
// Both engines must lose the same cards to replay the same games, so they share the shuffle.
import { unshuffle } from '../../../packages/core/src/rules/shuffle.js';

/** The lists are by seat. Cards are letters, `d` or `n`, since Immer wraps each nested array in a proxy. */
export interface LeanState {
  seed: string | number | null;
  phase: 'placement' | 'auction' | 'expedition' | 'penalty';
  round: number;
  turn: number;
  hands: string[];
  stacks: string[];
  turned: number[];
  toucans: number[];
  /** One bit for each seat that has passed, and one for each that is eliminated. */
  passed: number;
  eliminated: number;
  seats: number;
  onTable: number;
  traveller: number;
  bid: number;
  found: number;
  winner: number | null;
}

const LETTERS: Record<Face, string> = { day: 'd', night: 'n' };

function seatFrom(G: LeanState, start: number): number {
  const seat = start % G.seats;
  return (G.passed | G.eliminated) & (1 << seat) ? seatFrom(G, seat + 1) : seat;
}

/** A seat's hand and stack together, Days first. */
function allCards(G: LeanState, seat: number): string {
  return [...`${G.hands[seat]}${G.stacks[seat]}`].sort().join('');
}

function nextRound(G: LeanState, hands: string[]): void {
  G.hands = hands;
  G.stacks = hands.map(() => '');
  G.turned = hands.map(() => 0);
  G.passed = G.onTable = G.bid = G.found = 0;
  G.round += 1;
  G.phase = 'placement';
  G.turn = seatFrom(G, G.traveller);
}

const gather = (G: LeanState): string[] => Array.from({ length: G.seats }, (_, seat) => allCards(G, seat));

const place: MoveFn<LeanState> = ({ G, playerID }, face: Face) => {
  const seat = Number(playerID);
  const hand = G.hands[seat] as string;
  if (G.phase !== 'placement' || G.turn !== seat || !hand.includes(LETTERS[face])) return INVALID_MOVE;
  G.hands[seat] = hand.replace(LETTERS[face], '');
  G.stacks[seat] += LETTERS[face];
  G.onTable += 1;
  G.turn = seatFrom(G, seat + 1);
  return undefined;
};

const bid: MoveFn<LeanState> = ({ G, playerID }, amount: number) => {
  const seat = Number(playerID);
  const mayBid = G.phase === 'auction' || (G.phase === 'placement' && G.stacks[seat] !== '');
  if (!mayBid || G.turn !== seat || amount <= G.bid || amount > G.onTable) return INVALID_MOVE;
  G.bid = amount;
  G.traveller = seat;
  G.phase = amount === G.onTable ? 'expedition' : 'auction';
  if (amount < G.onTable) G.turn = seatFrom(G, seat + 1);
  return undefined;
};

const pass: MoveFn<LeanState> = ({ G, playerID }) => {
  const seat = Number(playerID);
  if (G.phase !== 'auction' || G.turn !== seat) return INVALID_MOVE;
  G.passed |= 1 << seat;
  G.turn = seatFrom(G, seat + 1);
  if (G.turn === G.traveller) G.phase = 'expedition';
  return undefined;
};

const reveal: MoveFn<LeanState> = ({ G, playerID }, target: number) => {
  const { phase, traveller, stacks, turned } = G;
  if (phase !== 'expedition' || traveller !== Number(playerID)) return INVALID_MOVE;
  if (target !== traveller && turned[traveller] !== stacks[traveller]?.length) return INVALID_MOVE;
  const depth = (turned[target] ?? 0) + 1;
  const card = stacks[target]?.at(-depth);
  if (!card) return INVALID_MOVE;
  turned[target] = depth;
  if (card === LETTERS.night) G.phase = 'penalty';
  else if (++G.found === G.bid) {
    const toucans = (G.toucans[traveller] as number) + 1;
    G.toucans[traveller] = toucans;
    if (toucans === 2) G.winner = traveller;
    nextRound(G, gather(G));
  }
  return undefined;
};

const discard: MoveFn<LeanState> = ({ G, playerID }, index: number) => {
  const [seat, traveller, hands] = [Number(playerID), G.traveller, gather(G)];
  const hand = hands[traveller] as string;
  if (G.phase !== 'penalty' || seat === traveller || !hands[seat] || !hand[index]) return INVALID_MOVE;
  const lost = unshuffle(G.seed ?? '', G.round, hand.length, index);
  hands[traveller] = hand.slice(0, lost) + hand.slice(lost + 1);
  if (hand.length === 1) G.eliminated |= 1 << traveller;
  if (hands.filter(Boolean).length === 1) G.winner = seat;
  return nextRound(G, hands);
};

/** Replaces all but the last `shown` cards with question marks. */
const hide = (cards: string, shown = 0): string =>
  cards.slice(cards.length - shown).padStart(cards.length, '?');

export const leanGame: Game<LeanState> = {
  disableUndo: true,
  setup: ({ ctx: { numPlayers: seats } }, seed: string | number) => ({
    seed,
    phase: 'placement',
    round: 1,
    turn: 0,
    hands: Array(seats).fill('dddn'),
    stacks: Array(seats).fill(''),
    turned: Array(seats).fill(0),
    toucans: Array(seats).fill(0),
    passed: 0,
    eliminated: 0,
    seats,
    onTable: 0,
    traveller: 0,
    bid: 0,
    found: 0,
    winner: null,
  }),
  moves: { place, bid, pass, reveal, discard },
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  playerView: ({ G, playerID }) => ({
    ...G,
    seed: null,
    hands: G.hands.map((hand, seat) => (seat === Number(playerID) ? hand : hide(hand))),
    stacks: G.stacks.map((stack, seat) => (seat === Number(playerID) ? stack : hide(stack, G.turned[seat]))),
  }),
};
