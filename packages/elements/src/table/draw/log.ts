import { html, type TemplateResult } from 'lit';
import type { Screen } from './screen.js';

/** Every event so far. The styles put the latest on top. It scrolls, so the keyboard must be able to reach it. */
export function drawLog({ scene, words }: Screen): TemplateResult {
  const lines = scene.events.map((event) => html`<li class=${event.type}>${words.events([event])}</li>`);
  return html`<div class="log panel" part="log">
    <p aria-hidden="true">${words.labels.log}</p>
    <div role="group" tabindex="0" aria-label=${words.labels.log}><ol>${lines}</ol></div>
  </div>`;
}
