import { ENGLISH_NAMES } from '../model/continent.js';
import { GringoError } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { hasFields } from '../model/input.js';
import type { Move } from '../model/move.js';
import { isSeat, type Seat } from '../model/seat.js';
import { eventFor } from '../view/events-for.js';
import type { PlayerView, View } from '../view/view.js';
import type { Catalogue, Locale, Named, Sentences } from './catalogue.js';
import { en } from './en.js';
import { ru } from './ru.js';

/**
 * Tells an event in one plain sentence. It names no face that the view's viewer may not know, even if the
 * event is unfiltered. An event from a later release gives the empty string.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from '@gringo/core';
 * import { describeEvent } from '@gringo/core/text';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * describeEvent({ type: 'bidMade', seat: 1, amount: 2 }, view, 'en'); // Europe bids 2.
 * ```
 */
export function describeEvent(event: GameEvent, view: View, locale: Locale = 'en'): string {
  const catalogue = catalogueOf(locale);
  return say(catalogue.events, eventFor(event, view.viewer), view, catalogue);
}

/**
 * Tells a move in one plain sentence: the viewer's own as a choice to offer, and anyone else's as a report
 * that keeps a placed card's face secret.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from '@gringo/core';
 * import { describeMove } from '@gringo/core/text';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * view.legalMoves.map((move) => describeMove(move, view, 'en')); // ['Place a Day.', 'Place a Night.']
 * ```
 */
export function describeMove(move: Move, view: View, locale: Locale = 'en'): string {
  const catalogue = catalogueOf(locale);
  if (move.seat === view.viewer) return say(catalogue.choices, move, view, catalogue);
  switch (move.type) {
    case 'place':
      return describeEvent({ ...move, type: 'cardPlaced' }, view, catalogue);
    case 'bid':
      return describeEvent({ ...move, type: 'bidMade' }, view, catalogue);
    case 'pass':
      return describeEvent({ ...move, type: 'passed' }, view, catalogue);
    default:
      return say(catalogue.moves, move, view, catalogue);
  }
}

/**
 * A player's name, translated if it is their continent's.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-viewer` for a seat that is not at this table.
 * @example
 * ```ts
 * import { createGame, viewFor } from '@gringo/core';
 * import { playerName } from '@gringo/core/text';
 *
 * playerName(1, viewFor(createGame({ players: 2 }), 0), 'ru'); // Европа
 * ```
 */
export function playerName(seat: Seat, view: View, locale: Locale = 'en'): string {
  return named(seat, view, catalogueOf(locale)).name;
}

function say<Union extends { readonly type: string }>(
  sentences: Sentences<Union>,
  subject: NoInfer<Union>,
  view: View,
  catalogue: Catalogue,
): string {
  type Sentence = (subject: Union, who: (seat: Seat) => Named) => string;
  const sentence = sentences[subject.type as keyof Sentences<Union>] as Sentence | undefined;
  // A newer host may send an event that this release has no words for.
  return sentence ? sentence(subject, (seat) => named(seat, view, catalogue)) : '';
}

function named(seat: Seat, { players }: View, catalogue: Catalogue): Named {
  if (!isSeat(seat, players.length)) {
    throw new GringoError('invalid-viewer', `A seat is a number from 0 to ${players.length - 1}.`);
  }
  const { name, continent } = players[seat] as PlayerView;
  if (name !== ENGLISH_NAMES[continent]) return { name, continent: null };
  return { name: catalogue.continents[continent], continent };
}

function catalogueOf(locale: Locale): Catalogue {
  if (locale === 'en') return en;
  if (locale === 'ru') return ru;
  if (hasFields(locale) && locale.continents && locale.events && locale.choices && locale.moves)
    return locale;
  throw new GringoError(
    'invalid-options',
    "A locale is 'en', 'ru' or a Catalogue with continents, events, choices and moves.",
  );
}
