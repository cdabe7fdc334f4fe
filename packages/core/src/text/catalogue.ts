import type { Continent } from '../model/continent.js';
import type { ErrorCode } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { Face, Move } from '../model/move.js';
import type { HouseRules } from '../model/options.js';
import type { Seat } from '../model/seat.js';
import type { Phase } from '../model/state.js';
import type { ExpeditionView, PlayerView } from '../view/view.js';
import type { Reason } from './reason.js';

/** A player, as a sentence needs them. */
export interface Named {
  /** The name to show. */
  readonly name: string;
  /** Set when the name is a continent's, so that a language can decline it. */
  readonly continent: Continent | null;
  /** Present when the player is the reader, and the caller has asked for "you". A sentence may ignore it. */
  readonly you?: true;
}

/** Tells one subject. `who` looks up the player in a seat. */
export type Sentence<Subject> = (subject: Subject, who: (seat: Seat) => Named) => string;

/** One sentence for each member of a union, by its `type`. */
export type Sentences<Union extends { readonly type: string }> = {
  readonly [Each in Union as Each['type']]: Sentence<Each>;
};

/** An event, as its sentence gets it. */
export type ToldEvent = GameEvent & {
  /** On a `cardLost` that any opponent might have picked. The table may have done it in `picker`'s name. */
  readonly isOpenPick?: true;
};

/** What the game waits for, in public facts. `bids` is the least and the most that may be bid, if any may be. */
export type Prompt =
  | {
      readonly type: 'placement';
      readonly seat: Seat;
      readonly mayPlace: boolean;
      readonly bids: readonly [number, number] | null;
    }
  | { readonly type: 'auction'; readonly seat: Seat; readonly bids: readonly [number, number] }
  | {
      readonly type: 'expedition';
      readonly seat: Seat;
      readonly amount: number;
      readonly found: number;
      readonly ownFirst: boolean;
    }
  | { readonly type: 'blindPick'; readonly seats: readonly Seat[]; readonly traveller: Seat }
  | { readonly type: 'ownChoice'; readonly seat: Seat }
  | { readonly type: 'victory'; readonly seat: Seat };

/** One line of {@link describeTable}. A player's `bid` is set while theirs is the highest. */
export type TableLine =
  | { readonly type: 'heading'; readonly round: number; readonly phase: Phase; readonly toucansToWin: number }
  | ({
      readonly type: 'player';
      readonly bid: number | null;
      readonly toAct: boolean;
      readonly hasWon: boolean;
    } & PlayerView)
  | ({ readonly type: 'expedition' } & ExpeditionView)
  | { readonly type: 'hand'; readonly day: number; readonly night: number };

/**
 * Giving up a card under Skull's penalty: the viewer's own `choice` to offer, another's `move`, and the card `lost`.
 * `discard` is another's move where the view does not show whether it was a choice or a blind pick.
 */
export type ChosenCard =
  | { readonly type: 'choice'; readonly seat: Seat; readonly face: Face }
  | { readonly type: 'move'; readonly seat: Seat }
  | { readonly type: 'discard'; readonly seat: Seat }
  | { readonly type: 'lost'; readonly seat: Seat; readonly face: Face | null };

/** One line of {@link describeRules}, with the rules that it is to tell. */
export type RuleLine = HouseRules &
  (
    | { readonly type: 'aim' }
    | { readonly type: 'placement' }
    | { readonly type: 'auction' }
    | { readonly type: 'expedition' }
    | { readonly type: 'penalty' }
    | { readonly type: 'bluff' }
  );

/** The things that a theme renames. */
export type Piece = Face | 'toucan';

/** All the words of one language. Whatever is optional here falls back to English. */
export interface Catalogue {
  /** The names of unnamed players. */
  readonly continents: Readonly<Record<Continent, string>>;
  /** What happened. A secret `face` is `null`. */
  readonly events: Partial<Sentences<ToldEvent>>;
  /** The viewer's own move, as a choice to offer: "Bid 3." */
  readonly choices: Sentences<Move>;
  /** Someone else's move, where no event tells just that: "Asia turns over one of Europe's cards." */
  readonly moves: Sentences<Extract<Move, { readonly type: 'reveal' | 'discard' }>>;
  /** The card that a traveller chooses to give up under Skull's penalty. */
  readonly chosenCard?: Partial<Sentences<ChosenCard>>;
  /** Whose turn it is, and what they may do. */
  readonly prompts?: Partial<Sentences<Prompt>>;
  /** The lines of the table as text. */
  readonly table?: Partial<Sentences<TableLine>>;
  /** How to play. */
  readonly rules?: Partial<Sentences<RuleLine>>;
  /** Why a move is good or bad, told to the player who may make it. */
  readonly advice?: Partial<Sentences<Reason>>;
  /** A sentence for each cause of a refusal. */
  readonly errors?: Readonly<Partial<Record<ErrorCode, string>>>;
  /** The bare nouns, in the form that goes with a count. */
  readonly pieces?: Readonly<Partial<Record<Piece, (count: number) => string>>>;
}

/** A built-in language, or an app's own {@link Catalogue}. */
export type Locale = 'en' | 'ru' | Catalogue;

/** How to word a sentence. */
export interface Wording {
  /** Calls the view's viewer "you", rather than by name. */
  readonly you?: boolean;
}

/** A {@link Catalogue} with every sentence, as the built-in ones are. The compiler checks one for gaps. */
export type WholeCatalogue = { readonly [Part in keyof Catalogue]-?: Required<NonNullable<Catalogue[Part]>> };
