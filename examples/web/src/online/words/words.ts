import type { LobbySeat, TableChoices } from '@gringo/example-server/messages';
import { continentName } from '../../words/continents.js';
import { useWords, type Words } from '../../words/words.js';
import type { Problem } from '../requests.js';
import { en } from './en.js';
import { ru } from './ru.js';

type Named = Pick<LobbySeat, 'name' | 'continent'>;

export type OnlineWords = typeof en & {
  /** The words that the whole page shares. */
  readonly page: Words;
  readonly nameOf: (seat: Named) => string;
  readonly namesOf: (seats: readonly Named[]) => string;
  readonly duration: (ms: number) => string;
  readonly describeChoices: (choices: TableChoices) => string;
  readonly describeProblem: (problem: Problem) => string;
};

export function useOnlineWords(): OnlineWords {
  const page = useWords();
  const words = { en, ru }[page.language];
  // The two marks keep a right-to-left name from turning the sentence around it.
  const nameOf = ({ name, continent }: Named): string =>
    name ? `\u2068${name}\u2069` : continentName(continent, page.language);

  function duration(ms: number): string {
    const [count, unit] = ms % 60_000 === 0 ? [ms / 60_000, 'minute'] : [ms / 1000, 'second'];
    return count.toLocaleString(page.language, { style: 'unit', unit, unitDisplay: 'long' });
  }

  return {
    ...words,
    page,
    nameOf,
    namesOf: (seats) => seats.map(nameOf).join(', '),
    duration,
    describeChoices: ({ penalty, turnTimeout }) =>
      words.choices(page.penalties[penalty], duration(turnTimeout)),
    describeProblem({ code, message }) {
      const sentence = (code && words.problems[code]) || words.unreachable;
      // Only the server knows what was wrong with a request.
      return code === 'bad-request' ? `${sentence} ${message}` : sentence;
    },
  };
}
