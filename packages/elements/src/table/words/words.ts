import type { ErrorCode, Face, GameEvent, Move, Seat, View } from '@gringo/core';
import {
  type Chances,
  describeAdvice,
  describeError,
  describeEvent,
  describeMove,
  describePrompt,
  describeRules,
  type Locale,
  pieceName,
  playerName,
} from '@gringo/core/text';
import { withSafeNames } from '../../base/names.js';
import type { Scene } from '../scene.js';
import { en } from './en.js';
import type { Labels } from './labels.js';
import { ru } from './ru.js';

export const TABLE_LABELS = { en, ru };

/** Puts one scene into words, for the person who is looking at it. */
export class Words {
  readonly labels: Required<Labels>;
  readonly #scene: Scene;
  readonly #locale: Locale;
  readonly #view: View;
  /** People who share a device are called by name, since "you" could be any of them. */
  readonly #voice: { readonly you: boolean };

  constructor(scene: Scene, locale: Locale, labels: Required<Labels>) {
    this.labels = labels;
    this.#scene = scene;
    this.#locale = locale;
    this.#view = withSafeNames(scene.view);
    this.#voice = { you: scene.you !== undefined };
  }

  name(seat: Seat): string {
    return playerName(seat, this.#view, this.#locale);
  }

  piece(piece: Face | 'toucan', count = 1): string {
    return pieceName(piece, this.#locale, count);
  }

  /** A move as a choice, also where a shared device offers it on the spectator's view. */
  move(move: Move): string {
    return describeMove(move, { ...this.#scene.view, viewer: move.seat }, this.#locale);
  }

  advice(chances: Chances, move: Move): string {
    return describeAdvice(chances, move, this.#view, this.#locale);
  }

  events(events: readonly GameEvent[]): string {
    return events
      .map((event) => describeEvent(event, this.#view, this.#locale, this.#voice))
      .join(' ')
      .trim();
  }

  /** Events for a screen reader. A speaker can be overheard, so no hidden card is named. */
  spoken(events: readonly GameEvent[]): string {
    return this.events(
      events.map((event) =>
        event.type === 'cardPlaced' || event.type === 'cardLost' ? { ...event, face: null } : event,
      ),
    );
  }

  /** An app's own sentence comes first, and then the table's shorter words for what players often meet. */
  refusal(code: ErrorCode): string {
    const { notStored, disconnected, tooLate } = this.labels;
    const labels: Partial<Record<ErrorCode, string>> = {
      'storage-failed': notStored,
      'stale-move': tooLate,
      disconnected,
    };
    const own = typeof this.#locale === 'object' ? this.#locale.errors?.[code] : undefined;
    return own ?? labels[code] ?? describeError({ code }, this.#locale);
  }

  /** What the game waits for. */
  prompt(): string {
    const { waitingFor } = this.#scene;
    if (waitingFor !== undefined) return this.labels.passDevice(this.name(waitingFor));
    return describePrompt(this.#view, this.#locale, this.#voice);
  }

  /** How to play this game, line by line. */
  rules(): string[] {
    return describeRules(this.#view.rules, this.#locale).split('\n');
  }

  /** The caption and the figure in the middle of the table. */
  tally(): readonly [caption: string, figure: string] {
    const { expedition, places, view } = this.#scene;
    const cardsDown = places.flatMap(({ stack }) => stack).length;
    if (expedition) {
      const days = expedition.reveals.filter(({ face }) => face === 'day').length;
      return [this.labels.found(this.piece('day', 2)), `${days} / ${expedition.amount}`];
    }
    if (view.bid) return [this.labels.bidOf(cardsDown), `${view.bid.amount}`];
    return [this.labels.cardsDown, `${cardsDown}`];
  }
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
