import type { Named, Piece } from '../catalogue.js';

/** An English noun. `other` is its plural and `article` is "a" or "an", for where the spelling misleads. */
export type Noun = string | { readonly one: string; readonly other?: string; readonly article?: string };

interface NounForms {
  /** The bare noun that goes with a count: "Days". */
  readonly bare: (count: number) => string;
  /** "a Day" */
  readonly single: string;
  /** "2 Days" */
  readonly counted: (count: number) => string;
}

function formsOf(noun: Noun): NounForms {
  const given: Exclude<Noun, string> = typeof noun === 'string' ? { one: noun } : noun;
  const { one, other = pluralOf(one), article = /^[aeiou]/i.test(one) ? 'an' : 'a' } = given;
  const bare = (count: number): string => (count === 1 ? one : other);
  return { bare, single: `${article} ${one}`, counted: (count) => `${count} ${bare(count)}` };
}

function pluralOf(noun: string): string {
  if (/[^aeiou]y$/i.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/i.test(noun) ? `${noun}es` : `${noun}s`;
}

/** A subject with its verb: "Europe bids" or "You bid". */
export function acts({ name, you }: Named, theyDo: string, youDo: string = theyDo.slice(0, -1)): string {
  return you ? `You ${youDo}` : `${name} ${theyDo}`;
}

export function midSentence({ name, you }: Named): string {
  return you ? 'you' : name;
}

/** "Europe's" or "your", and where the owner is the sentence's subject, "their own" or "your own". */
export function possessive({ name, you }: Named, isSubject = false): string {
  if (isSubject) return you ? 'your own' : 'their own';
  return you ? 'your' : `${name}'s`;
}

export type Nouns = Readonly<Record<Piece | 'card', NounForms>>;

export function nounsOf({
  day = 'Day',
  night = 'Night',
  toucan = 'Toucan',
}: Partial<Record<Piece, Noun>>): Nouns {
  return { day: formsOf(day), night: formsOf(night), toucan: formsOf(toucan), card: formsOf('card') };
}
