import { createContext, useContext } from 'react';
import { type Cause, en, type Words } from './en.js';
import { ru } from './ru.js';

export type { Cause, Words };
export type Language = Words['language'];

export const WORDS: Readonly<Record<Language, Words>> = { en, ru };

export const WordsContext = createContext<Words>(en);

export function useWords(): Words {
  return useContext(WordsContext);
}
