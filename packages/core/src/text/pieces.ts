import type { Piece } from './catalogue.js';
import { nounsOf } from './en/grammar.js';
import { russianNounsOf } from './ru/nouns.js';
import type { Theme } from './themed.js';

/** What `themed` gives for one piece, for a bundle that needs none of the sentences. */
export function bareNoun(piece: Piece, theme: Theme, language: 'en' | 'ru'): (count: number) => string {
  return (language === 'ru' ? russianNounsOf(theme) : nounsOf(theme))[piece].bare;
}
