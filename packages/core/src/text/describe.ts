import { type ErrorCode, failOptions } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { hasFields } from '../model/input.js';
import { FACES_BY_INDEX, type Move, type MoveOf } from '../model/move.js';
import { eventFor } from '../view/events-for.js';
import type { View } from '../view/view.js';
import type { ChosenCard, Locale, Wording } from './catalogue.js';
import { ENGLISH_ERRORS } from './en/errors.js';
import { catalogueOf, speakerFor } from './speaker.js';

/**
 * Tells an event in one plain sentence. It names no face that the view's viewer may not know, even if the
 * event is unfiltered. An event from a later release gives the empty string.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { describeEvent } from 'gringo/text';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * describeEvent({ type: 'bidMade', seat: 1, amount: 2 }, view, 'en'); // Europe bids 2.
 * describeEvent({ type: 'bidMade', seat: 0, amount: 3 }, view, 'en', { you: true }); // You bid 3.
 * ```
 */
export function describeEvent(
  event: GameEvent,
  view: View,
  locale: Locale = 'en',
  wording?: Wording,
): string {
  const say = speakerFor(view, locale, wording);
  if (!hasFields(event)) failOptions('describeEvent needs an event, and then a view.');
  const known = eventFor(event, view.viewer);
  if (known.type !== 'cardLost') return say('events', known);
  if (known.picker === known.seat)
    return say('chosenCard', { type: 'lost', seat: known.seat, face: known.face });
  return say('events', hasOpenPicks(view) ? { ...known, isOpenPick: true } : known);
}

/** Rules 20 and 28: any opponent may pick, unless that is the right of a Night's owner who has not resigned. */
function hasOpenPicks({ players, rules }: View): boolean {
  return players.length > 2 && (rules.penalty !== 'skull' || players.some(({ resigned }) => resigned));
}

/**
 * Tells a move in one plain sentence: the viewer's own as a choice to offer, and anyone else's as a report
 * that keeps the face of a placed or chosen card secret. Give it the view that the move is chosen from.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { describeMove } from 'gringo/text';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * view.legalMoves.map((move) => describeMove(move, view, 'en')); // ['Place a Day.', 'Place a Night.']
 * ```
 */
export function describeMove(move: Move, view: View, locale: Locale = 'en', wording?: Wording): string {
  const say = speakerFor(view, locale, wording);
  if (!hasFields(move)) failOptions('describeMove needs a move, and then a view.');
  const chosen = move.type === 'discard' && asChosenCard(move, view);
  if (chosen) return say('chosenCard', chosen);
  if (move.seat === view.viewer) return say('choices', move);
  switch (move.type) {
    case 'place':
      return describeEvent({ ...move, type: 'cardPlaced' }, view, locale, wording);
    case 'bid':
      return describeEvent({ ...move, type: 'bidMade' }, view, locale, wording);
    case 'pass':
      return describeEvent({ ...move, type: 'passed' }, view, locale, wording);
    default:
      return say('moves', move);
  }
}

/** Under Skull's penalty an index may be a secret face, so another's is told only while the view waits for a blind pick. */
function asChosenCard({ seat, index }: MoveOf<'discard'>, view: View): ChosenCard | undefined {
  if (view.rules.penalty !== 'skull') return undefined;
  const isTraveller = seat === view.expedition?.seat;
  if (seat === view.viewer) {
    const face = FACES_BY_INDEX[index];
    return isTraveller && face ? { type: 'choice', seat, face } : undefined;
  }
  if (isTraveller) return { type: 'move', seat };
  return view.step === 'blindPick' && view.toAct.includes(seat) ? undefined : { type: 'discard', seat };
}

/**
 * Tells a player why something was refused, by the error's code. A code from a later release gives the error's own
 * message.
 *
 * @param error - The `error` of a refusal, or a `GringoError`.
 * @example
 * ```ts
 * import { applyMove, createGame } from 'gringo';
 * import { describeError } from 'gringo/text';
 *
 * const result = applyMove(createGame({ players: 2 }), { type: 'pass', seat: 1 });
 * if (!result.ok) describeError(result.error, 'ru'); // Сейчас не ваш ход.
 * ```
 */
export function describeError(
  error: { readonly code: ErrorCode; readonly message?: string },
  locale: Locale = 'en',
): string {
  const { errors } = catalogueOf(locale);
  if (typeof error?.code !== 'string')
    failOptions("describeError needs an error with a code, such as a refusal's error.");
  if (!Object.hasOwn(ENGLISH_ERRORS, error.code)) return error.message ?? error.code;
  return errors?.[error.code] ?? ENGLISH_ERRORS[error.code];
}
