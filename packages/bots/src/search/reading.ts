import type { BotTurn, GameEvent, Guess, PlayerView, Seat } from '@gringo/core';
import { cardsOf, countNights, daysOnTop } from '../choices.js';
import { type Conduct, cardsAtStart, type Round, readRounds } from '../history.js';
import type { Risks } from '../odds.js';
import { fail } from '../options.js';
import { sum } from '../random.js';
import type { BotLevel, Seating } from '../seating.js';
import type { Yielder } from '../yielder.js';
import { averageStyle, type Habits, type Style } from './behaviour.js';
import { type Belief, learn, likelyHabits, NO_EVIDENCE } from './belief.js';
import { firstHoldings, type Hypothesis, weighStacks } from './hypotheses.js';
import { type Scene, sceneOf } from './scene.js';

/** How the cards of one player look to the others. */
export interface Suspicion {
  readonly risks: Risks;
  /** The chance that they hold a Night in hand, if their stack has none. */
  readonly spareNight: number;
  readonly hasBid: boolean;
}

/** All that public events say about one player. */
export interface Reading extends Suspicion {
  readonly habits: Habits;
  readonly style: Style;
  /** One way that their cards could lie. */
  readonly guess: Guess;
}

/** The table as anyone at it could read it. It owes nothing to the viewer's own cards. */
export interface TableReading {
  readonly scene: Scene;
  /** By seat. */
  readonly readings: readonly Reading[];
}

/** What a reader starts from. */
export interface Reader {
  /** How common each habit is, among strangers and among the bots of each level. */
  readonly common: Readonly<Record<BotLevel | 'stranger', Habits>>;
  readonly seating: Seating;
  /** Past rounds never change, so the beliefs after each are kept for as long as the event that ended it is. */
  readonly cache: WeakMap<GameEvent, readonly Belief[]>;
}

export async function readTable(
  { view, events }: BotTurn,
  reader: Reader,
  yielder: Yielder,
): Promise<TableReading> {
  const { common, seating, cache } = reader;
  const { players, rules, viewer } = view;
  const rounds = readRounds(events, players.length);
  const habitsOf = (seat: Seat, beliefs: readonly Belief[]): Habits => {
    const level = seating[seat] ?? null;
    const own = (beliefs[seat] as Belief).fit;
    const others = beliefs
      .filter((_, other) => other !== seat && other !== viewer && (seating[other] ?? null) === level)
      .map(({ fit }) => fit);
    return likelyHabits(common[level ?? 'stranger'], own, others);
  };

  let beliefs: readonly Belief[] = players.map((player) => ({
    holdings: firstHoldings(cardsAtStart(player, rounds, rules), rules),
    fit: NO_EVIDENCE,
  }));
  const learnFrom = async (index: number): Promise<Belief[]> => {
    const setting = { round: rounds[index] as Round, scene: sceneOf(index, rounds, view), rules };
    const learned: Belief[] = [];
    for (const [seat, belief] of beliefs.entries()) {
      if (yielder.isDue()) await yielder.pause();
      learned.push(learn(belief, habitsOf(seat, beliefs), seat, setting));
    }
    return learned;
  };
  for (const [index, { end }] of rounds.entries()) {
    if (!end) break;
    beliefs = cache.get(end) ?? (await learnFrom(index));
    cache.set(end, beliefs);
  }

  const scene = sceneOf(rounds.length - 1, rounds, view);
  const readings = players.map((player): Reading => {
    const { seat } = player;
    const { acts } = (rounds.at(-1) as Round).conduct[seat] as Conduct;
    const habits = habitsOf(seat, beliefs);
    const style = averageStyle(habits);
    const { holdings } = beliefs[seat] as Belief;
    const seen = player.stack.map((card) => (card.revealed ? card.face : null));
    const cards = player.resigned ? Math.max(seen.length, holdings.cards) : cardsOf(player);
    const hypotheses = weighStacks({ ...holdings, cards }, style, { seat, seen, acts, scene }, rules);
    const hasBid = acts.some(({ type }) => type === 'bid');
    return { ...readCards(player, hypotheses), hasBid, habits, style };
  });
  return { scene, readings };
}

function readCards(
  player: PlayerView,
  hypotheses: readonly Hypothesis[],
): Pick<Reading, 'risks' | 'spareNight' | 'guess'> {
  const { stack, nights } =
    hypotheses[0] ?? fail(`The view gives seat ${player.seat} cards that no set has.`);
  const chanceThat = (holds: (each: Hypothesis) => boolean): number =>
    sum(hypotheses.filter(holds).map(({ weight }) => weight));
  const hidden = player.stack.filter((card) => !card.revealed).length;
  const isClean = (each: Hypothesis): boolean => !each.stack.includes('night');
  return {
    risks: Array.from({ length: hidden }, (_, depth) =>
      chanceThat((each) => daysOnTop(each.stack.slice(0, hidden)) === depth),
    ),
    spareNight: chanceThat((each) => isClean(each) && each.nights > 0) / (chanceThat(isClean) || 1),
    guess: { stack, nightsInHand: player.resigned ? 0 : nights - countNights(stack) },
  };
}
