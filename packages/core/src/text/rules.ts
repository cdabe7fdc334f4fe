import { fillOptions } from '../model/fill-options.js';
import type { HouseRules } from '../model/options.js';
import type { Locale, Named } from './catalogue.js';
import { catalogueOf, speakerOf } from './speaker.js';

const TOPICS = ['aim', 'placement', 'auction', 'expedition', 'penalty', 'bluff'] as const;

/** The rules name no player. */
const NOBODY: Named = { name: '', continent: null };

/**
 * Tells how to play, in a few lines of plain text.
 *
 * @param rules - A view's `rules`, or those of a game's options. Whatever is left out is as usual.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` for rules that make no game.
 * @example
 * ```ts
 * import { describeRules } from 'gringo/text';
 *
 * console.log(describeRules({ toucansToWin: 3 }, 'en'));
 * // A full hand is 3 Days and 1 Night. To win, earn 3 Toucans or be the last player left.
 * // …
 * ```
 */
export function describeRules(rules: Partial<HouseRules> = {}, locale: Locale = 'en'): string {
  const filled = fillOptions({ players: 2, seed: 0, rules }).rules;
  const say = speakerOf(catalogueOf(locale), () => NOBODY);
  return TOPICS.map((type) => say('rules', { ...filled, type })).join('\n');
}
