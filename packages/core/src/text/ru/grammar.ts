import type { Continent } from '../../model/continent.js';
import type { Named, Piece } from '../catalogue.js';

/** A noun after 1, after 2 and after 5. */
type CountedForms = readonly [one: string, few: string, many: string];

export const RUSSIAN_PIECES: Readonly<Record<Piece, CountedForms>> = {
  day: ['День', 'Дня', 'Дней'],
  night: ['Ночь', 'Ночи', 'Ночей'],
  toucan: ['Тукан', 'Тукана', 'Туканов'],
};

const GENITIVES: Readonly<Record<Continent, string>> = {
  'south-america': 'Южной Америки',
  europe: 'Европы',
  asia: 'Азии',
  africa: 'Африки',
  'north-america': 'Северной Америки',
  australia: 'Австралии',
  antarctica: 'Антарктиды',
};

let pluralRules: Intl.PluralRules | undefined;

/** Gives nothing where the runtime has no `Intl.PluralRules`, as in React Native. */
export function formAfter(count: number, [one, few, many]: CountedForms): string | undefined {
  if (!globalThis.Intl?.PluralRules) return undefined;
  pluralRules ??= new Intl.PluralRules('ru');
  const category = pluralRules.select(count);
  if (category === 'one') return one;
  return category === 'many' ? many : few;
}

/** "2 Дня" or, without plural rules, "Дней: 2", which is right for any number. */
export function counted(count: number, forms: CountedForms): string {
  const form = formAfter(count, forms);
  return form ? `${count} ${form}` : `${forms[2]}: ${count}`;
}

/** A subject with its verb. The polite "you" adds -е to most verbs' third person. */
export function does({ name, you }: Named, theyDo: string, youDo: string = `${theyDo}е`): string {
  return you ? `Вы ${youDo}` : `${name} ${theyDo}`;
}

/** The same, inside a sentence. */
export function thenDoes(player: Named, theyDo: string): string {
  return player.you ? `вы ${theyDo}е` : does(player, theyDo);
}

/** A name that a user typed cannot be declined safely, so the word for "player" takes the case instead. */
export function genitive({ name, continent, you }: Named): string {
  if (you) return 'вас';
  return continent ? GENITIVES[continent] : `игрока ${name}`;
}

/** "Own card", "your card" or "Europe's card", in the accusative. Both nouns that it serves are feminine. */
export function whose(noun: string, isOwn: boolean, owner: Named): string {
  if (isOwn) return `свою ${noun}`;
  return owner.you ? `вашу ${noun}` : `${noun} ${genitive(owner)}`;
}
