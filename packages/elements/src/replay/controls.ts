import type { GameEvent, Seat, Viewer } from '@gringo/core';
import { describeEvent, describePrompt, playerName } from '@gringo/core/text';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { guarded } from '../base/guarded.js';
import { type Notes, noteAt, notesCause } from '../base/notes.js';
import type { Screen } from './screen.js';

/** The keys are a slider's, wherever in the replay the focus is. */
const KEYS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** How many moves a key steps by, or `undefined` if it is meant for something else. */
export function stepOf(event: KeyboardEvent): number | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  const target = event.composedPath()[0] as HTMLElement;
  const usesArrows = target.matches('select, textarea, input, .log') || target.isContentEditable;
  return usesArrows || altKey || ctrlKey || metaKey || shiftKey || defaultPrevented ? undefined : KEYS[key];
}

export function drawStepper(screen: Screen): TemplateResult {
  const { position, moveCount, labels, isPlaying, togglePlay, goTo } = screen;
  const { move } = position;
  // A button that is really disabled would drop the focus at the end of the game.
  const button = (label: string, path: string, run: () => void, isAtEnd = false): TemplateResult =>
    html`<button type="button" part="button" aria-label=${label} title=${label} aria-disabled=${isAtEnd} @click=${run}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>
    </button>`;
  return html`<div class="stepper" part="stepper">
    ${button(labels.first, 'M4 3v10M12 3 7 8l5 5', () => goTo(0), move === 0)}
    ${button(labels.previous, 'M10 3 5 8l5 5', () => goTo(move - 1), move === 0)}
    ${isPlaying ? button(labels.pause, 'M5 3v10M11 3v10', togglePlay) : button(labels.play, 'M5 3v10l8-5z', togglePlay, moveCount === 0)}
    <input
      type="range"
      max=${moveCount}
      .value=${live(`${move}`)}
      aria-label=${labels.position}
      aria-valuetext=${labels.moveOf(move, moveCount)}
      @input=${({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber)}
    />
    ${button(labels.forward, 'm6 3 5 5-5 5', () => goTo(move + 1), move === moveCount)}
    ${button(labels.last, 'M12 3v10M4 3l5 5-5 5', () => goTo(moveCount), move === moveCount)}
  </div>`;
}

/** There is always room for the longest note, so that what is below does not move. */
export function drawNote(
  { position, moveCount }: Screen,
  notes: Notes | null | undefined,
): TemplateResult | typeof nothing {
  const cause = notesCause(notes, moveCount);
  if (cause) return html`<p class="notice" role="alert" lang="en">${cause}</p>`;
  if (!notes) return nothing;
  const longest = Object.values(notes).reduce<string>(
    (one, other) => (other && other.length > one.length ? other : one),
    '',
  );
  return html`<div class="notes" data-longest=${longest}><p part="caption" dir="auto" aria-live="polite">${noteAt(notes, position.move)}</p></div>`;
}

export function drawNews(screen: Screen): TemplateResult {
  const { position, view, moveCount, labels, locale } = screen;
  const news =
    position.news.map((event) => sentenceOf(event, screen)).join(' ') || describePrompt(view, locale);
  return html`<p class="news" part="news" role="status"><strong>${labels.moveOf(position.move, moveCount)}</strong> ${news}</p>`;
}

/** `chosen` differs from the view's viewer while the question about their hand is open. */
export function drawViewers({ view, labels, locale, seeAs }: Screen, chosen: Viewer): TemplateResult {
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    seeAs(value === 'spectator' ? value : Number(value));
  };
  const option = (viewer: Viewer, name: string): TemplateResult =>
    html`<option value=${viewer} .selected=${live(viewer === chosen)}>${name}</option>`;
  return html`<div class="viewers" part="viewers">
    <label for="viewer">${labels.seenBy}</label>
    <select id="viewer" @change=${choose}>
      ${option('spectator', labels.spectator)}
      ${view.players.map(({ seat }) => option(seat, playerName(seat, view, locale)))}
    </select>
  </div>`;
}

export function drawHandWarning(
  { view, labels, locale }: Screen,
  seat: Seat,
  answer: (isYes: boolean) => void,
  pace: number,
): TemplateResult {
  return html`<div class="notice warning" part="warning" ${guarded(pace)}>
    <p role="alert">${labels.handWarning(playerName(seat, view, locale))}</p>
    <button type="button" part="button" @click=${() => answer(true)}>${labels.showHand}</button>
    <button type="button" part="button" @click=${() => answer(false)}>${labels.cancel}</button>
  </div>`;
}

/** The latest event is first. The list scrolls, so the keyboard must be able to reach it. */
export function drawLog(screen: Screen): TemplateResult {
  const { position, labels } = screen;
  const lines = position.snapshot.events
    .map((event) => html`<li>${sentenceOf(event, screen)}</li>`)
    .reverse();
  return html`<div class="panel history" part="log">
    <p class="heading" aria-hidden="true">${labels.log}</p>
    <ol class="log" reversed tabindex="0" aria-label=${labels.log}>${lines}</ol>
  </div>`;
}

function sentenceOf(event: GameEvent, { view, locale }: Screen): string {
  return describeEvent(event, view, locale);
}
