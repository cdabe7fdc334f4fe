import { bareNoun } from '@gringo/core/internal';
import { type Catalogue, type Locale, type Noun, type Piece, type Theme, themed } from '@gringo/core/text';
import { languagesFor, subtagsOf } from './registry.js';

/** A language that the elements come with. */
export type BuiltIn = 'en' | 'ru';

/** What a page has said about an element's words. */
export interface Wishes {
  readonly lang: string;
  readonly catalogue?: Catalogue | null;
  readonly nouns?: string | null;
  readonly labels?: object | null;
}

/** The words that an element speaks in. */
export interface Speech {
  /** Where a missing word comes from. */
  readonly builtIn: BuiltIn;
  /** The language that the words are really in, for a screen reader: English, on a page in one that we lack. */
  readonly lang: string;
  /** The app's own sentences. */
  readonly own: Partial<Catalogue> | undefined;
  readonly theme: Theme;
  /** The app's labels, to lay over the built-in ones. */
  readonly labels: Readonly<Record<string, unknown>>;
}

const PIECES: readonly Piece[] = ['day', 'night', 'toucan'];
const NO_SENTENCES = { continents: {}, events: {}, choices: {}, moves: {} } as Catalogue;

/** The element's own words come before its language's, and those before the built-in ones. */
export function speechOf(wishes: Wishes): Speech {
  const builtIn = subtagsOf(wishes.lang)[0] === 'ru' ? 'ru' : 'en';
  const defined = languagesFor(wishes.lang);
  const sources = [...defined, wishes];
  const catalogues = sources.flatMap(({ catalogue }) => catalogue ?? []);
  const own = catalogues.findLast((catalogue) => !themeOf(catalogue));
  // An element's own catalogue has its own nouns, so only a theme that comes after it counts.
  const themes = catalogues.slice(own ? catalogues.lastIndexOf(own) : 0).map(themeOf);
  const theme: Theme = Object.assign({}, ...themes, parseNouns(`${wishes.nouns ?? ''}`));
  const labels = sources.flatMap((source) => Object.entries(source.labels ?? {}));
  return {
    builtIn,
    lang: ((own || defined.length > 0) && wishes.lang) || builtIn,
    own,
    theme,
    labels: Object.fromEntries(labels.filter(([, label]) => label != null)),
  };
}

/** A label from JSON is a string even where a function could be, and is then used as it is. */
export function labelsIn<Labels extends object>(speech: Speech, builtIn: Record<BuiltIn, Labels>): Labels {
  const labels = Object.entries(builtIn[speech.builtIn]).map(([key, usual]) => {
    const label = speech.labels[key] ?? usual;
    return [key, typeof usual === 'function' && typeof label !== 'function' ? () => label : label];
  });
  return Object.fromEntries(labels);
}

/** The sentences about the game. This brings both catalogues into a bundle, so the chart does without it. */
export function localeOf(wishes: Wishes): Locale {
  const speech = speechOf(wishes);
  const { own, theme, builtIn } = speech;
  if (!own) return PIECES.some((piece) => theme[piece]) ? themed(theme, builtIn) : builtIn;
  const pieces = Object.fromEntries(PIECES.map((piece) => [piece, nounIn(speech, piece)]));
  return { ...NO_SENTENCES, ...own, pieces };
}

/** The sentences of an app's own language have their nouns written in, so a theme renames only these bare ones. */
export function nounIn({ own, theme, builtIn }: Speech, piece: Piece): (count: number) => string {
  if (!own || theme[piece]) return bareNoun(piece, theme, builtIn);
  return own.pieces?.[piece] ?? bareNoun(piece, {}, 'en');
}

/** The nouns of a catalogue that is just as `themed` gave it. */
function themeOf(catalogue: Partial<Catalogue> & { readonly theme?: Theme }): Theme | undefined {
  return catalogue.theme;
}

/** Reads "Rose, Wolf/Wolves, Ribbon". A noun that is left empty stays as it is. */
function parseNouns(text: string): Theme {
  const given = text.split(',');
  const nouns = PIECES.flatMap((piece, index): [Piece, Noun][] => {
    const [one, other] = (given[index] ?? '').split('/').map((form) => form.trim() || undefined);
    return one ? [[piece, { one, other }]] : [];
  });
  return Object.fromEntries(nouns);
}
