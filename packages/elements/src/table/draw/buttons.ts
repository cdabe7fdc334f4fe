import type { Move } from '@gringo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isOwnReveal, keyOf } from '../scene.js';
import { percent } from '../words/words.js';
import type { Screen } from './screen.js';

// Buttons that cannot be pressed for a moment are `aria-disabled`, since a `disabled` one would lose the focus.
// `refuseDisabledPresses` keeps their clicks away.
// Each is `keyed`, or Lit would turn the focused button into another one under the player's finger.

/** A legal move. Its name is always the move's sentence, so a hint goes into its description. */
export function drawMove(screen: Screen, move: Move, look: string, content: unknown): TemplateResult {
  const { words, chances, pending, isLocked, areToolsLocked, onMove } = screen;
  const isMove = (other: Move): boolean => keyOf(other) === keyOf(move);
  const isHeld = isOwnReveal(move) ? areToolsLocked : isLocked || pending !== undefined;
  const hint = chances?.moves.find((each) => isMove(each.move));
  const advice = hint ? words.labels.winChance(percent(hint.win)) : nothing;
  const isSent = typeof pending === 'object' && isMove(pending);
  const button = html`<button
    type="button"
    part="move"
    class="move ${isSent ? 'sent' : ''}"
    data-action
    data-main
    aria-label=${words.move(move)}
    aria-disabled=${isHeld || nothing}
    title=${advice}
    @click=${() => onMove?.(move)}
  >${content}</button>`;
  const rank = hint === chances?.moves[0] ? 'best' : '';
  const chance =
    hint && html`<span class="chance ${rank}" part="hint" aria-hidden="true">${percent(hint.win)}</span>`;
  return html`<span class="choice ${look}">${keyed(keyOf(move), button)}${chance}</span>`;
}

/** A button that leads on, and is no move. */
export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** `main` gets the focus. `prominent` looks the same, but must be chosen on purpose. */
  readonly rank?: 'main' | 'prominent';
}

export function drawAction({ label, run, rank }: Action, isLocked: boolean): TemplateResult {
  const button = html`<button
    type="button"
    part="button"
    class=${rank ? 'primary' : nothing}
    data-action
    ?data-main=${rank === 'main'}
    aria-disabled=${isLocked || nothing}
    @click=${() => run()}
  >${label}</button>`;
  return html`${keyed(label, button)}`;
}
