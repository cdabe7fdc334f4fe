import type { BotTurn, GameEvent, Guess, PlayerView, Seat, View } from '@gringo/core';
import { cardsOf, countNights, daysOnTop } from '../choices.js';
import { type Conduct, cardsAtStart, hadRivalNearWin, readRounds } from '../history.js';
import type { Risks } from '../odds.js';
import { fail } from '../options.js';
import { createSampler, type Random, sum } from '../random.js';
import type { BotLevel, Seating } from '../seating.js';
import type { Yielder } from '../yielder.js';
import { type Belief, firstBelief, type Hypothesis, learn, type Setting, weighStacks } from './belief.js';
import { chanceOfNight, type Style } from './style.js';
import { averageStyle, RESEMBLANCE, STYLES } from './styles.js';

/** All that public events say about one player. The bot reads itself too, to know how it looks to others. */
export interface Reading {
  readonly hypotheses: readonly Hypothesis[];
  /** Draws their cards and their style together, as often as the evidence says. */
  readonly imagine: (random: Random) => Guess & { readonly style: Style };
  readonly risks: Risks;
  /** The chance that the next card that they place is a Night, if their stack holds none. */
  readonly trapRate: number;
  /** The average of the styles that they may have. */
  readonly style: Style;
  /** Their level, if they are known to be one of the bots. */
  readonly level: BotLevel | null;
  /** Whether one of their opponents is one Toucan from winning. */
  readonly rivalNearWin: boolean;
}

/** Past rounds never change, so the beliefs after each are kept for as long as the event that ended it is. */
export type BeliefCache = WeakMap<GameEvent, readonly Belief[]>;

/** People at one table tend to play alike. This is the odds that a player shares another's style. */
const ALIKE = 5;

/** Reads every player, by seat. */
export async function readTable(
  { view, events }: BotTurn,
  cache: BeliefCache,
  yielder: Yielder,
  seating: Seating = [],
): Promise<Reading[]> {
  const { players, rules } = view;
  const rounds = readRounds(events, players.length);
  const settingOf = (seat: Seat, index: number): Setting => ({
    rules,
    rivalNearWin: hadRivalNearWin(seat, index, rounds, view),
  });
  const forEachSeat = async <Value>(work: (player: PlayerView) => Value): Promise<Value[]> => {
    const values: Value[] = [];
    for (const player of players) {
      if (yielder.isDue()) await yielder.pause();
      values.push(work(player));
    }
    return values;
  };

  let beliefs: readonly Belief[] = players.map((player) =>
    firstBelief(cardsAtStart(player, rounds, rules), rules),
  );
  for (const [index, { conduct, end }] of rounds.entries()) {
    if (!end) break;
    const before = beliefs;
    beliefs =
      cache.get(end) ??
      (await forEachSeat(({ seat }) =>
        learn(before[seat] as Belief, conduct[seat] as Conduct, settingOf(seat, index)),
      ));
    cache.set(end, beliefs);
  }
  const likely = withLikelyStyles(beliefs, view, seating);
  const now = rounds[rounds.length - 1]?.conduct ?? [];
  return forEachSeat((player) => {
    const { seat } = player;
    const setting = settingOf(seat, rounds.length - 1);
    const reading = readPlayer(player, likely[seat] as Belief, now[seat] as Conduct, setting);
    return { ...reading, level: seating[seat] ?? null };
  });
}

/** Tilts the belief about a known bot towards its level's styles, and about a stranger towards the other strangers'. */
function withLikelyStyles(beliefs: readonly Belief[], { viewer }: View, seating: Seating): Belief[] {
  const shown = beliefs.map(({ weights }) => sumRows(weights));
  const tiltFor = (seat: Seat): readonly number[] => {
    const level = seating[seat];
    if (level) return STYLES.map(RESEMBLANCE[level]);
    const others = shown.filter((_, other) => other !== seat && other !== viewer && !seating[other]);
    return sumRows(others).map((share) => 1 + (ALIKE * STYLES.length * share) / Math.max(1, others.length));
  };
  return beliefs.map((belief, seat) => {
    if (seat === viewer) return belief;
    const tilt = tiltFor(seat);
    const weights = belief.weights.map((row) => row.map((weight, style) => weight * (tilt[style] as number)));
    return { ...belief, weights };
  });
}

function readPlayer(
  player: PlayerView,
  belief: Belief,
  conduct: Conduct,
  setting: Setting,
): Omit<Reading, 'level'> {
  const seen = player.stack.map((card) => (card.revealed ? card.face : null));
  // A failed traveller has taken their stack back, so for them the round is already past.
  const prior =
    seen.length < conduct.placed ? learn(belief, { ...conduct, lostCard: undefined }, setting) : belief;
  const cards = player.resigned ? Math.max(seen.length, prior.cards) : cardsOf(player);
  const hypotheses = weighStacks({ ...prior, cards }, seen, conduct.acts, setting);
  if (hypotheses.length === 0) fail(`The view gives seat ${player.seat} cards that no set has.`);

  const style = averageStyle(sumRows(hypotheses.map((each) => each.weights)));
  const trapRateOf = ({ nights }: Hypothesis): number =>
    chanceOfNight(style, {
      holdsDay: nights < cards,
      holdsNight: nights > 0,
      rivalNearWin: setting.rivalNearWin,
    });
  const draw = createSampler(([] as number[]).concat(...hypotheses.map((each) => each.weights)));
  return {
    hypotheses,
    imagine(random) {
      const drawn = draw(random);
      const { nights, stack } = hypotheses[Math.floor(drawn / STYLES.length)] as Hypothesis;
      const nightsInHand = player.resigned ? 0 : nights - countNights(stack);
      return { stack, nightsInHand, style: STYLES[drawn % STYLES.length] as Style };
    },
    risks: risksOf(player, hypotheses, (each) => sum(each.weights)),
    trapRate: sum(hypotheses.map((each) => sum(each.weights) * trapRateOf(each))),
    style,
    rivalNearWin: setting.rivalNearWin,
  };
}

/** Where the first Night lies among a player's hidden cards, if each hypothesis has this weight. */
export function risksOf(
  player: PlayerView,
  hypotheses: readonly Hypothesis[],
  weightOf: (hypothesis: Hypothesis) => number,
): Risks {
  const hidden = player.stack.filter((card) => !card.revealed).length;
  // The last entry is for a stack with no hidden Night.
  const weights = Array<number>(hidden + 1).fill(0);
  for (const each of hypotheses) {
    const depth = daysOnTop(each.stack.slice(0, hidden));
    weights[depth] = (weights[depth] as number) + weightOf(each);
  }
  const total = sum(weights);
  return weights.slice(0, hidden).map((weight) => weight / total);
}

/** Adds up lists that have one weight for each style. */
function sumRows(rows: readonly (readonly number[])[]): number[] {
  return STYLES.map((_, style) => rows.reduce((total, row) => total + (row[style] as number), 0));
}
