// Players who bid by the odds.
import type { Bot, GameEvent, Move, PlayerView, View } from '@gringo/core';
import { between, type Family, oneOf, type Random } from './family.js';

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

/** They bid as high as the odds allow, trap now and then, and seldom bluff. */
export const plain: Family = (genes, luck) => soundBot(styleOf('plain', genes), luck);

/** Most of them do more than a `plain` player: they read bids, remember Nights, or fight a near winner. */
export const sound: Family = (genes, luck) => soundBot(styleOf('sound', genes), luck);

/** `sound` players who bid on far longer odds. */
export const daring: Family = (genes, luck) =>
  soundBot(
    {
      ...styleOf('sound', genes),
      nerve: between(genes, 0.12, 0.36),
      leap: 1,
      patience: between(genes, 0, 0.3),
    },
    luck,
  );

function styleOf(family: 'plain' | 'sound', random: Random): SoundStyle {
  const usual = {
    trap: between(random, 0.15, 0.4),
    bluff: between(random, 0, 0.12),
    bluffLimit: oneOf(random, [1, 2, 2, 3]),
    fear: oneOf(random, [null, between(random, 0.21, 0.29)]),
    nerve: between(random, 0.44, 0.56),
    leap: 1,
    patience: between(random, 0, 0.5),
    trust: 1,
    remembers: false,
    urgency: 0,
  };
  if (family === 'plain') return usual;
  return {
    ...usual,
    trap: between(random, 0.1, 0.55),
    bluff: 0.4 * random() ** 2,
    fear: oneOf(random, [null, between(random, 0.15, 0.38), between(random, 0.15, 0.38)]),
    nerve: between(random, 0.33, 0.67),
    leap: oneOf(random, [1, 1, 0, random()]),
    patience: between(random, 0, 0.7),
    trust: oneOf(random, [1, between(random, 0.25, 0.8)]),
    remembers: oneOf(random, [false, true]),
    urgency: oneOf(random, [0, between(random, 0, 0.25)]),
  };
}

function soundBot(style: SoundStyle, random: Random): Bot {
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
