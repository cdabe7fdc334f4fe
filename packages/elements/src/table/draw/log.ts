import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Screen } from './screen.js';

/** Every event so far, the latest first. The list scrolls, so the keyboard must be able to reach it. */
export function drawLog({ scene, words }: Screen): TemplateResult {
  const lines = scene.events.map((event, number) => ({ event, number })).reverse();
  return html`<div class="log panel" part="log">
    <p aria-hidden="true">${words.labels.log}</p>
    <ol reversed tabindex="0" aria-label=${words.labels.log}>${repeat(
      lines,
      ({ number }) => number,
      ({ event }) => html`<li class=${event.type}>${words.events([event])}</li>`,
    )}</ol>
  </div>`;
}
