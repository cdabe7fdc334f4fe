// A generated family of sound players. They share no code with the bots under test.
import type { Bot, GameEvent, Move, PlayerView, View } from '@gringo/core';

/** The habits of a player who bids by the odds. */
interface SoundStyle {
  /** How often it places a Night. */
  readonly trap: number;
  /** How often it bids over its own Night, and how high. */
  readonly bluff: number;
  readonly bluffLimit: number;
  /** The chance that it gives to a hidden card being a Night. With `null`, that is the Nights' share of a hand. */
  readonly fear: number | null;
  /** The least chance of success at which it bids. */
  readonly nerve: number;
  /** How often it bids as high as it dares at once. */
  readonly leap: number;
  /** How often it places another card when it could open the auction. */
  readonly patience: number;
  /** What it multiplies its fear by for a player who has bid. */
  readonly trust: number;
  /** Whether it fears most those whose Nights it has met. */
  readonly remembers: boolean;
  /** How much it lowers its nerve, and raises its trap rate, when another player is one Toucan from winning. */
  readonly urgency: number;
}

/** `plain` players bid as high as the odds allow, trap now and then and seldom bluff. Most `sound` ones do more. */
type Family = 'plain' | 'sound';

/** Mulberry32, from a seed that is first spread over the word. */
function createRandom(seed: number): () => number {
  let word = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    word = (word + 0x6d2b79f5) | 0;
    let mixed = Math.imul(word ^ (word >>> 15), word | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The style with this number in a family. The bots were tuned on numbers from 1,000,000 up, so report on lower ones. */
export function styleOf(family: Family, number: number): SoundStyle {
  const random = createRandom(number);
  const between = (low: number, high: number): number => low + (high - low) * random();
  const oneOf = <Item>(...items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const plain = {
    trap: between(0.15, 0.4),
    bluff: between(0, 0.12),
    bluffLimit: oneOf(1, 2, 2, 3),
    fear: oneOf(null, between(0.21, 0.29)),
    nerve: between(0.44, 0.56),
    leap: 1,
    patience: between(0, 0.5),
    trust: 1,
    remembers: false,
    urgency: 0,
  };
  if (family === 'plain') return plain;
  return {
    ...plain,
    trap: between(0.1, 0.55),
    bluff: 0.4 * random() ** 2,
    fear: oneOf(null, between(0.15, 0.38), between(0.15, 0.38)),
    nerve: between(0.33, 0.67),
    leap: oneOf(1, 1, 0, random()),
    patience: between(0, 0.7),
    trust: oneOf(1, between(0.25, 0.8)),
    remembers: oneOf(false, true),
    urgency: oneOf(0, between(0, 0.25)),
  };
}

export function soundBot(style: SoundStyle, seed: number): Bot {
  const random = createRandom(seed);
  return ({ view, events }) => {
    const { legalMoves, players, rules } = view;
    const self = players[(legalMoves[0] as Move).seat] as PlayerView;
    const fears = players.map((player) => fearOf(player, style, view, events));
    if (view.phase === 'penalty') return legalMoves[Math.floor(random() * legalMoves.length)] as Move;
    if (view.phase === 'expedition') {
      const scores = legalMoves.map(
        (move) => (move.type === 'reveal' ? (fears[move.target] ?? 0) : 0) + random() / 1000,
      );
      return legalMoves[scores.indexOf(Math.min(...scores))] as Move;
    }

    const isUrgent = players.some((rival) => rival !== self && rival.toucans === rules.toucansToWin - 1);
    const urgency = isUrgent ? style.urgency : 0;
    const fairLimit = highestFairBid(self, view, fears, style.nerve - urgency);
    const bluffs = self.stack.some(({ face }) => face === 'night') && random() < style.bluff;
    const tableCards = players.flatMap(({ stack }) => stack).length;
    const limit = Math.max(fairLimit, bluffs ? Math.min(style.bluffLimit, tableCards - 1) : 0);
    const bids = legalMoves.filter((move) => move.type === 'bid' && move.amount <= limit);
    const bid = !bluffs && random() < style.leap ? bids.at(-1) : bids[0];

    const face = random() < style.trap + urgency ? 'night' : 'day';
    const cards = legalMoves.filter((move) => move.type === 'place');
    const card = cards.find((move) => move.face === face) ?? cards[0];
    if (card && random() < style.patience) return card;
    return bid ?? card ?? legalMoves.find(({ type }) => type === 'pass') ?? (legalMoves[0] as Move);
  };
}

function highestFairBid(
  self: PlayerView,
  { players }: View,
  fears: readonly number[],
  nerve: number,
): number {
  const daysOnTop = self.stack.length - 1 - self.stack.findLastIndex(({ face }) => face === 'night');
  if (daysOnTop < self.stack.length) return daysOnTop;
  const risks = players.flatMap(({ seat, stack }) =>
    seat === self.seat ? [] : stack.map(() => fears[seat] ?? 0),
  );
  let [limit, odds] = [daysOnTop, 1];
  for (const risk of risks.sort((a, b) => a - b)) {
    odds *= 1 - risk;
    if (odds >= nerve) limit += 1;
  }
  return limit;
}

function fearOf(
  player: PlayerView,
  style: SoundStyle,
  { rules }: View,
  events: readonly GameEvent[],
): number {
  let [nights, cards, hasBid] = [0, 0, false];
  for (const event of events) {
    if (event.type === 'roundStarted') hasBid = false;
    if (event.type === 'bidMade' && event.seat === player.seat) hasBid = true;
    if (event.type === 'cardRevealed' && event.owner === player.seat && style.remembers) {
      cards += 1;
      if (event.face === 'night') nights += 1;
    }
  }
  const usual = style.fear ?? rules.nights / (rules.days + rules.nights);
  return ((nights + 4 * usual) / (cards + 4)) * (hasBid ? style.trust : 1);
}
