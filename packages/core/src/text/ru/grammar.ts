import type { Continent } from '../../model/continent.js';
import type { Named } from '../catalogue.js';

const GENITIVES: Readonly<Record<Continent, string>> = {
  'south-america': 'Южной Америки',
  europe: 'Европы',
  asia: 'Азии',
  africa: 'Африки',
  'north-america': 'Северной Америки',
  australia: 'Австралии',
  antarctica: 'Антарктиды',
};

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

/** "Own card", "your card" or "Europe's card", in the accusative. Every noun that it serves is feminine. */
export function whose(noun: string, isOwn: boolean, owner: Named): string {
  if (isOwn) return `свою ${noun}`;
  return owner.you ? `вашу ${noun}` : `${noun} ${genitive(owner)}`;
}
