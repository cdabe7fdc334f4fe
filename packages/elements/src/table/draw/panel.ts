import { html, nothing, type TemplateResult } from 'lit';
import { type Action, drawAction } from './buttons.js';
import type { Screen } from './screen.js';

/** What the panel under the board says and offers. */
export interface Panel {
  readonly prompt: string;
  readonly news: string;
  /** Beside the prompt, where no move ever is, so that pressing one twice cannot make a move. */
  readonly actions?: readonly Action[];
  /** Under the news: the hand and the moves. */
  readonly choices?: unknown;
}

export function drawPanel(screen: Screen, panel: Panel, notices: TemplateResult): TemplateResult {
  const { scene, words, isLocked } = screen;
  const { prompt, news, actions = [], choices = nothing } = panel;
  return html`<div
    class="controls panel ${scene.moves.length > 0 ? 'own-turn' : ''}"
    part="controls"
    role="group"
    tabindex="-1"
    aria-label=${words.labels.controls}
    aria-describedby="title prompt"
  >
    <div class="notices" aria-disabled=${screen.areToolsLocked || nothing}>${notices}</div>
    <div class="lead">
      <p id="prompt" class="prompt" part="prompt">${prompt}</p>
      ${actions.map((action) => drawAction(action, isLocked))}
    </div>
    <p class="news" part="news">${news}</p>
    <div class="choices">${choices}</div>
  </div>`;
}
