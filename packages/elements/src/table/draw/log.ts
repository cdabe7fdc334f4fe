import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Screen } from './screen.js';

/**
 * Every event so far, the latest first. Each round is a list of its own, which a new line moves without laying it out
 * again. It scrolls, so the keyboard must be able to reach it.
 */
export function drawLog({ scene, words }: Screen): TemplateResult {
  const rounds: TemplateResult[][] = [];
  for (const event of scene.events) {
    if (rounds.length === 0 || event.type === 'roundStarted') rounds.push([]);
    rounds.at(-1)?.push(html`<li class=${event.type}>${words.events([event])}</li>`);
  }
  const lists = latestFirst(rounds.map((lines) => html`<ol>${latestFirst(lines)}</ol>`));
  return html`<div class="log panel" part="log">
    <p aria-hidden="true">${words.labels.log}</p>
    <div role="group" tabindex="0" aria-label=${words.labels.log}><div class="rounds">${lists}</div></div>
  </div>`;
}

/** Each is keyed by its age, so that a new one is put in front and the others stay as they are. */
function latestFirst(items: readonly TemplateResult[]): unknown {
  return repeat(
    items.toReversed(),
    (_, index) => items.length - index,
    (item) => item,
  );
}
