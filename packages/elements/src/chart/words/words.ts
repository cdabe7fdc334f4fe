import { labelsIn, nounIn, speechOf, type Wishes } from '../../language/speech.js';
import { en } from './en.js';
import { ru } from './ru.js';

/** The chart's labels with the nouns put in, by the names that the machine has. */
export interface ChartWords {
  readonly title: string;
  readonly legend: string;
  /** A title and an explanation for each state, by id, and for starting and resigning. */
  readonly states: Readonly<Record<string, readonly [title: string, explanation: string]>>;
  /** By the name of a move or a guard. `\n` breaks a line. */
  readonly labels: Readonly<Record<string, string>>;
  /** Explains a victory that came because all the others are out. */
  readonly lastPlayer: string;
}

export function chartWords(wishes: Wishes): ChartWords {
  const speech = speechOf(wishes);
  const labels = labelsIn(speech, { en, ru });
  const nouns = {
    night: nounIn(speech, 'night')(1),
    toucan: nounIn(speech, 'toucan')(1),
    toucans: nounIn(speech, 'toucan')(2),
  };
  /** `stateOwnCards` is the `state` label of the machine's `ownCards`. */
  const withPrefix = (prefix: string): [name: string, text: string][] =>
    Object.entries(labels)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, label]) => [
        key.slice(prefix.length).replace(/^./, (initial) => initial.toLowerCase()),
        typeof label === 'function' ? label(nouns) : label,
      ]);
  const explanations = Object.fromEntries(withPrefix('about'));
  return {
    title: labels.chart,
    legend: labels.chartLegend,
    states: Object.fromEntries(
      withPrefix('state').map(([id, title]) => [id, [title, explanations[id] ?? '']]),
    ),
    labels: Object.fromEntries(withPrefix('arrow')),
    lastPlayer: labels.aboutLastPlayer,
  };
}

/** One line of the box that says how resigning ends. */
export function describeEnding(guard: string, target: string | null, words: ChartWords): string {
  return target ? `${words.labels[guard]} → ${words.states[target]?.[0]}` : `${words.labels[guard]}`;
}
