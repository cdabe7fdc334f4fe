import type { Rules, Seat } from '@gringo/core';
import type { Conduct, Round } from '../history.js';
import { normalised, sum } from '../random.js';
import { averageStyle, type Habits } from './behaviour.js';
import { afterLosing, type Holdings, type Hypothesis, weighStacks } from './hypotheses.js';
import type { Scene } from './scene.js';
import { chancesOfReveals, TASTES } from './tastes.js';
import { type Form, TRAITS } from './traits.js';

/** What the finished rounds say of a player. */
export interface Belief {
  readonly holdings: Holdings;
  /** How well each form of each trait explains all that they did, whether or not it is a common form. */
  readonly fit: Habits;
}

/** Every form of every trait is as likely as the next. */
export const NO_EVIDENCE: Habits = /* @__PURE__ */ evenHabits();

function evenHabits(): Habits {
  const lists = Object.entries<readonly unknown[]>({ ...TRAITS, taste: TASTES });
  const entries = lists.map(([trait, forms]) => [trait, forms.map(() => 1 / forms.length)]);
  return Object.fromEntries(entries);
}

/** People at one table tend to play alike. This is the chance that a player has the table's form of a trait. */
const ALIKE = 0.7;
/** Players change their ways, so each round the evidence of earlier ones is raised to this power. */
const MEMORY = 0.95;

export function mapHabits(
  habits: Habits,
  change: (weights: readonly number[], trait: keyof Habits) => number[],
): Habits {
  const entries = Object.entries(habits) as [keyof Habits, readonly number[]][];
  return Object.fromEntries(entries.map(([trait, weights]) => [trait, change(weights, trait)])) as Record<
    keyof Habits,
    number[]
  >;
}

/** A player's habits, from how common each is, what the player has shown, and what the others have. */
export function likelyHabits(common: Habits, own: Habits, others: readonly Habits[]): Habits {
  return mapHabits(common, (prior, trait) =>
    posterior(
      prior,
      own[trait],
      others.map((fit) => fit[trait]),
    ),
  );
}

/** Bayes' rule, for a player who is probably like the others at the table. */
function posterior(
  prior: readonly number[],
  own: readonly number[],
  others: readonly (readonly number[])[],
): number[] {
  let table = prior;
  for (const fit of others) {
    const usual = sum(prior.map((weight, at) => weight * (fit[at] as number)));
    table = normalised(
      table.map((weight, at) => weight * (ALIKE * (fit[at] as number) + (1 - ALIKE) * usual)),
    );
  }
  return normalised(
    prior.map((weight, at) => (ALIKE * (table[at] as number) + (1 - ALIKE) * weight) * (own[at] as number)),
  );
}

/** The belief after a finished round, and after the card that it may have cost the player. */
export function learn(
  belief: Belief,
  habits: Habits,
  seat: Seat,
  { round, scene, rules }: { readonly round: Round; readonly scene: Scene; readonly rules: Rules },
): Belief {
  const { acts, placed, shown, lostCard } = round.conduct[seat] as Conduct;
  const seen = [...shown, ...Array<null>(Math.max(0, placed - shown.length)).fill(null)].reverse();
  const style = averageStyle(habits);
  const hypotheses =
    seen.length > 0 ? weighStacks(belief.holdings, style, { seat, seen, acts, scene }, rules) : [];
  if (hypotheses.length === 0) return { ...belief, holdings: afterLosing(belief.holdings, lostCard) };

  const shares = hypotheses.map(({ weight, chanceIn }) => weight / chanceIn(style));
  const fit = mapHabits(belief.fit, (earlier, trait) => {
    const latest =
      trait === 'taste'
        ? chancesOfReveals(seat, round, scene)
        : (TRAITS[trait] as Form[]).map((form) => {
            const tried = { ...style, [trait]: form };
            return sum(hypotheses.map(({ chanceIn }, at) => (shares[at] as number) * chanceIn(tried)));
          });
    return normalised(earlier.map((weight, form) => weight ** MEMORY * (latest[form] as number)));
  });
  return { fit, holdings: afterLosing(holdingsBy(hypotheses, belief.holdings), lostCard) };
}

function holdingsBy(hypotheses: readonly Hypothesis[], { cards, nights }: Holdings): Holdings {
  const chanceOf = (count: number): number =>
    sum(hypotheses.map((each) => (each.nights === count ? each.weight : 0)));
  return { cards, nights: nights.map((_, count) => chanceOf(count)) };
}
