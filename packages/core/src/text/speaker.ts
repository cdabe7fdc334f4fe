import { ENGLISH_NAMES } from '../model/continent.js';
import { failOptions, GringoError } from '../model/error.js';
import { hasFields } from '../model/input.js';
import type { Move, MoveOf } from '../model/move.js';
import { isSeat, type Seat } from '../model/seat.js';
import { assertView, type PlayerView, type View } from '../view/view.js';
import type {
  Catalogue,
  ChosenCard,
  Locale,
  Named,
  Prompt,
  RuleLine,
  Sentence,
  TableLine,
  ToldEvent,
  Wording,
} from './catalogue.js';
import { en } from './en/en.js';
import type { Reason } from './reason.js';
import { ru } from './ru/ru.js';

/** What each part of a catalogue has sentences about. */
interface Subjects {
  readonly events: ToldEvent;
  readonly choices: Move;
  readonly moves: MoveOf<'reveal' | 'discard'>;
  readonly chosenCard: ChosenCard;
  readonly prompts: Prompt;
  readonly table: TableLine;
  readonly rules: RuleLine;
  readonly advice: Reason;
}

type Say = <Part extends keyof Subjects>(part: Part, subject: Subjects[Part]) => string;

const BUILT_IN = { en, ru };

/** Gives a function that says the locale's sentences of one view. */
export function speakerFor(view: View, locale: Locale, wording?: Wording): Say {
  assertView(view);
  const catalogue = catalogueOf(locale);
  const who = (seat: Seat): Named => {
    const player = named(seat, view, catalogue);
    return wording?.you && seat === view.viewer ? { ...player, you: true } : player;
  };
  return speakerOf(catalogue, who);
}

/** Gives a function that finds a sentence in the catalogue, or else in English, and says it. */
export function speakerOf(catalogue: Catalogue, who: (seat: Seat) => Named): Say {
  return (part, subject) => {
    // A newer host may send an event that this release has no words for.
    if (!Object.hasOwn(en[part], subject.type)) return '';
    const [sentence] = [catalogue, en].flatMap(
      (each) => (each[part] as Partial<Record<string, Sentence<typeof subject>>>)?.[subject.type] ?? [],
    );
    return sentence?.(subject, who) ?? '';
  };
}

export function named(seat: Seat, { players }: View, catalogue: Catalogue): Named {
  if (!isSeat(seat, players.length)) {
    throw new GringoError('invalid-viewer', `A seat is a number from 0 to ${players.length - 1}.`);
  }
  const { name, continent, keepsName } = players[seat] as PlayerView;
  if (keepsName || name !== ENGLISH_NAMES[continent]) return { name, continent: null };
  return { name: catalogue.continents[continent] ?? name, continent };
}

export function catalogueOf(locale: Locale): Catalogue {
  if (locale === 'en' || locale === 'ru') return BUILT_IN[locale];
  if (hasFields(locale) && locale.continents && locale.events && locale.choices && locale.moves)
    return locale;
  failOptions("A locale is 'en', 'ru' or a Catalogue with continents, events, choices and moves.");
}
