import type { Rules, Seat, View } from '@gringo/core';
import { cardsOf } from '../choices.js';
import type { BotLevel, Seating } from '../seating.js';

/** One player between two rounds. */
export interface Contender {
  readonly cards: number;
  readonly toucans: number;
  readonly starts: boolean;
  readonly level: BotLevel | null;
}

/** The game between two rounds, as the viewer knows it. Those who are out are left out. */
export interface Prospect {
  readonly own: Contender;
  readonly hasNight: boolean;
  readonly hasDay: boolean;
  readonly rivals: readonly Contender[];
  readonly rules: Rules;
}

/** Each player's chance to win is their share of the table's strength. These add up to a strength's logarithm. */
export interface Strengths extends Readonly<Record<BotLevel, number>> {
  /** The viewer's own. */
  readonly edge: number;
  readonly edgePerRival: number;
  readonly noNight: number;
  readonly noDay: number;
  /** Anyone's. */
  readonly cards: number;
  readonly toucans: number;
  readonly starts: number;
  /** No part of a strength: see {@link tempered}. */
  readonly confidence: number;
}

/**
 * The search counts on its reading of the others, and a player who is as good reads the viewer too. So a lead or a
 * deficit is smaller than it looks. This draws a chance towards an even share, and leaves a certainty as it is.
 */
export function tempered(chance: number, rivals: number, { confidence }: Strengths): number {
  const [ahead, behind] = [(chance * rivals) ** confidence, (1 - chance) ** confidence];
  return ahead / (ahead + behind * rivals);
}

/** The viewer's chance to win from between two rounds. It is far less noisy than playing the game out. */
export function winChanceIn({ own, hasNight, hasDay, rivals, rules }: Prospect, weights: Strengths): number {
  if (own.cards === 0 || rivals.some(({ toucans }) => toucans >= rules.toucansToWin)) return 0;
  if (own.toucans >= rules.toucansToWin) return 1;
  const strengthOf = ({ cards, toucans, starts, level }: Contender): number =>
    Math.exp(
      weights.cards * Math.log(cards) -
        weights.toucans * Math.log(rules.toucansToWin - toucans) +
        weights.starts * Number(starts) +
        (level ? weights[level] : 0),
    );
  const edge = weights.edge + weights.edgePerRival * Math.log(Math.max(1, rivals.length));
  const strength =
    strengthOf(own) * Math.exp(edge + weights.noNight * Number(!hasNight) + weights.noDay * Number(!hasDay));
  return strength / rivals.reduce((total, rival) => total + strengthOf(rival), strength);
}

/** What a round does to its traveller, who then starts the next. A test checks this against the core. */
export interface Change {
  readonly seat: Seat;
  readonly toucans?: number;
  /** Cards lost. Only of the viewer's own is the face known, and another's counts as a Day. */
  readonly days?: number;
  readonly nights?: number;
}

export function prospectAfter(
  view: View,
  seating: Seating,
  { seat, toucans = 0, days = 0, nights = 0 }: Change,
): Prospect {
  const contenders = view.players.map((player): Contender => {
    const starts = player.seat === seat;
    return {
      cards: player.eliminated ? 0 : Math.max(0, cardsOf(player) - (starts ? days + nights : 0)),
      toucans: player.toucans + (starts ? toucans : 0),
      starts,
      level: player.seat === view.viewer ? null : (seating[player.seat] ?? null),
    };
  });
  const owned = ownedBy(view);
  const isOwn = seat === view.viewer;
  return {
    own: contenders[view.viewer as Seat] as Contender,
    hasNight: owned.night > (isOwn ? nights : 0),
    hasDay: owned.day > (isOwn ? days : 0),
    rivals: contenders.filter(({ cards }, other) => other !== view.viewer && cards > 0),
    rules: view.rules,
  };
}

/** The viewer's cards, in hand and on the table. */
export function ownedBy({ hand, players, viewer }: View): { readonly day: number; readonly night: number } {
  const owned = { day: 0, night: 0, ...hand };
  for (const { face } of players[viewer as Seat]?.stack ?? []) owned[face ?? 'day'] += 1;
  return owned;
}
