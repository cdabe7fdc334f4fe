import { GringoError } from '@gringo/core';
import type { Catalogue } from '@gringo/core/text';
import type { AllLabels } from './english.js';

/** The words of one language, for {@link defineLanguage}. */
export interface Language {
  /** The sentences about the game. */
  readonly catalogue?: Partial<Catalogue>;
  /** The words on the elements' own buttons, tags and notices. {@link englishLabels} lists them. */
  readonly labels?: Partial<AllLabels>;
}

const languages = new Map<string, Language>();
const watchers = new Set<() => void>();

/**
 * Gives all four elements a language, which `lang` then picks, in those that are already on the page too. A word
 * that is left out is English. A tag such as `pt` serves `pt-BR` as well, and `en` or `ru` changes a built-in language.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` for a wrong tag, or words that are no object.
 * @example
 * ```ts
 * import { defineLanguage } from 'gringo/elements';
 * import { en } from 'gringo/text';
 *
 * defineLanguage('pl', {
 *   catalogue: { choices: { ...en.choices, pass: () => 'Pas.' } },
 *   labels: { nextRound: 'Następna runda', round: (round) => `Runda ${round}` },
 * });
 * ```
 */
export function defineLanguage(tag: string, language: Language): void {
  if (typeof tag !== 'string' || !/^[a-z]+([-_][a-z\d]+)*$/i.test(tag)) {
    throw new GringoError(
      'invalid-options',
      "defineLanguage needs a language's tag, such as 'pl' or 'pt-BR'.",
    );
  }
  const { catalogue, labels } = language ?? {};
  const parts = [catalogue, labels].filter((part) => part !== undefined);
  if (parts.length === 0 || parts.some((part) => typeof part !== 'object')) {
    throw new GringoError(
      'invalid-options',
      'defineLanguage needs { catalogue, labels }, or one of those objects.',
    );
  }
  languages.set(subtagsOf(tag).join('-'), { catalogue, labels });
  for (const watcher of watchers) watcher();
}

/** The languages that serve a tag, the most general first: `pt`, and then `pt-BR`. */
export function languagesFor(tag: string): Language[] {
  return subtagsOf(tag).flatMap((_, last, all) => languages.get(all.slice(0, last + 1).join('-')) ?? []);
}

/** Calls the watcher whenever a language is defined, until the result is called. */
export function watchLanguages(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function subtagsOf(tag: string): string[] {
  return tag.trim().toLowerCase().split(/[-_]/);
}
