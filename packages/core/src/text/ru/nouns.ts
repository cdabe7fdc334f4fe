import { ru as pluralCategory } from 'make-plural/cardinals';
import type { Piece } from '../catalogue.js';
import type { Noun } from '../en/grammar.js';

/** A noun after 1, after 2 and after 5. */
type CountedForms = readonly [one: string, few: string, many: string];

interface NounForms {
  /** By itself, or in the form that goes with a count: "Дня". */
  readonly bare: (count: number) => string;
  /** "2 Дня" */
  readonly counted: (count: number) => string;
  /** The genitive plural: "Дней". */
  readonly ofMany: string;
  /** The accusative. */
  readonly object: string;
}

export type RussianNouns = Readonly<Record<Piece, NounForms>>;

export function counted(count: number, forms: CountedForms): string {
  return `${count} ${formAfter(count, forms)}`;
}

function formAfter(count: number, [one, few, many]: CountedForms): string {
  const category = pluralCategory(count);
  if (category === 'one') return one;
  return category === 'many' ? many : few;
}

function formsOf(forms: CountedForms, object: string, alone: string = forms[0]): NounForms {
  return {
    bare: (count) => (count === 1 ? alone : formAfter(count, forms)),
    counted: (count) => counted(count, forms),
    ofMany: forms[2],
    object,
  };
}

/** An app's noun cannot be declined safely, so it is quoted, and the word for "card" or "prize" takes the case. */
function quoted(noun: Noun, stem: 'карт' | 'наград'): NounForms {
  const name = typeof noun === 'string' ? noun : noun.one;
  const withEnding = (ending: string): string => `${stem}${ending} «${name}»`;
  return formsOf([withEnding('а'), withEnding('ы'), withEnding('')], withEnding('у'), name);
}

export function russianNounsOf({ day, night, toucan }: Partial<Record<Piece, Noun>>): RussianNouns {
  return {
    day: day ? quoted(day, 'карт') : formsOf(['День', 'Дня', 'Дней'], 'День'),
    night: night ? quoted(night, 'карт') : formsOf(['Ночь', 'Ночи', 'Ночей'], 'Ночь'),
    toucan: toucan ? quoted(toucan, 'наград') : formsOf(['Тукан', 'Тукана', 'Туканов'], 'Тукана'),
  };
}
