import { createContext, useContext } from 'react';
import { en } from './en.js';
import { ru } from './ru.js';

export type Language = 'en' | 'ru';

/** The page's own words. Sentences about moves and events come from `@gringo/core/text`. */
export type Words = Omit<typeof en, 'language'> & { readonly language: Language };

export const WORDS: Readonly<Record<Language, Words>> = { en, ru };

export const WordsContext = createContext<Words>(en);

export function useWords(): Words {
  return useContext(WordsContext);
}
