import type { BotTurn, Guess, PlayerView, Seat, View } from '@gringo/core';
import { cardsOf, countNights } from '../choices.js';
import { type Conduct, type Round, readRounds } from '../history.js';
import { createSampler, type Random, sum } from '../random.js';
import type { Yielder } from '../yielder.js';
import { type Belief, firstBelief, type Hypothesis, hypothesesAbout, learn, type Memory } from './belief.js';
import { STYLES, type Style } from './style.js';

/** All that public events say about one player. The bot reads itself too, to know how it looks to others. */
export interface Reading {
  /** Draws their cards and their style together, as often as the evidence says. */
  readonly imagine: (random: Random) => Guess & { readonly style: Style };
  /** The chance that their top hidden card, or with none their next, is a Night. */
  readonly risk: number;
  /** Their expected {@link Style.bluff}. */
  readonly bluff: number;
  /** How far each of their bids went beyond the lowest, as a share of how far it could have. */
  readonly leaps: readonly number[];
}

/** Stands for the bids of a player who has not made any: mostly the lowest. */
const USUAL_LEAPS = [0, 0, 0.4, 1];

export async function readTable(
  { view, events }: BotTurn,
  memory: Memory,
  yielder: Yielder,
): Promise<Reading[]> {
  const rounds = readRounds(events, view.players.length);
  let beliefs: readonly Belief[] = Array<Belief>(view.players.length).fill(firstBelief(view.rules));
  for (const { conduct, end } of rounds) {
    if (!end) break;
    if (!memory.has(end)) {
      const learned: Belief[] = [];
      for (const [seat, belief] of beliefs.entries()) {
        if (yielder.isDue()) await yielder.pause();
        learned.push(learn(belief, conduct[seat] as Conduct, view.rules));
      }
      memory.set(end, learned);
    }
    beliefs = memory.get(end) ?? beliefs;
  }
  const readings: Reading[] = [];
  for (const player of view.players) {
    if (yielder.isDue()) await yielder.pause();
    readings.push(readPlayer(player, beliefs[player.seat] as Belief, rounds, view));
  }
  return readings;
}

function readPlayer(player: PlayerView, belief: Belief, rounds: readonly Round[], view: View): Reading {
  const hypotheses = hypothesesAbout(player, belief, rounds.at(-1) as Round, view);
  const expected = (value: (hypothesis: Hypothesis, style: Style) => number): number =>
    sum(
      hypotheses.map((each) =>
        sum(each.weights.map((weight, style) => weight * value(each, STYLES[style] as Style))),
      ),
    );
  const top = player.stack.findLastIndex((card) => !card.revealed);
  const nextIsNight = ({ nights }: Hypothesis, { trap }: Style): number =>
    nights === cardsOf(player) ? 1 : Math.min(nights, trap);
  const draw = createSampler(([] as number[]).concat(...hypotheses.map((each) => each.weights)));
  return {
    imagine(random) {
      const drawn = draw(random);
      const { nights, stack } = hypotheses[Math.floor(drawn / STYLES.length)] as Hypothesis;
      return {
        stack,
        nightsInHand: nights - countNights(stack),
        style: STYLES[drawn % STYLES.length] as Style,
      };
    },
    risk: expected(top < 0 ? nextIsNight : ({ stack }) => (stack[top] === 'night' ? 1 : 0)),
    bluff: expected((_, style) => style.bluff),
    leaps: [
      ...USUAL_LEAPS,
      // People at one table tend to play alike, so the others' bids count too, though for less than their own.
      ...view.players.flatMap(({ seat }) => (seat === view.viewer ? [] : leapsOf(seat, rounds))),
      ...leapsOf(player.seat, rounds),
      ...leapsOf(player.seat, rounds),
    ],
  };
}

function leapsOf(seat: Seat, rounds: readonly Round[]): number[] {
  return rounds
    .flatMap((round) => round.conduct[seat]?.acts ?? [])
    .filter((act) => act.type === 'bid' && act.tableCards > act.standingBid + 1)
    .map((act) => (act.amount - act.standingBid - 1) / (act.tableCards - act.standingBid - 1));
}
