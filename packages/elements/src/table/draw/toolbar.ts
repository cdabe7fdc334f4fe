import { html, nothing, type TemplateResult } from 'lit';

import { type IconName, icon } from '../../art/icon.js';
import type { Screen } from './screen.js';

/** A button in the toolbar. On a small table only its icon shows. */
export interface Tool {
  readonly icon: IconName;
  readonly label: string;
  readonly run: () => void;
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
}

/** From this many seconds down, the countdown stands out. */
const URGENT_SECONDS = 10;

export function drawToolbar(
  { scene, words: { labels } }: Screen,
  tools: readonly (Tool | undefined)[],
  seconds?: number,
): TemplateResult {
  return html`<div class="toolbar" part="toolbar">
    <p class="title">${labels.round(scene.round)} &middot; ${scene.showsOutcome ? labels.outcome : labels[scene.view.phase]}</p>
    ${
      seconds === undefined
        ? nothing
        : html`<span role="timer" part="countdown" class="countdown ${seconds <= URGENT_SECONDS ? 'urgent' : ''}">${labels.secondsLeft(seconds)}</span>`
    }
    ${tools.map((tool) => tool && drawTool(tool))}
    <slot name="tools"></slot>
  </div>`;
}

function drawTool({ icon: name, label, run, isOff, isPressed }: Tool): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="quiet tool"
    title=${label}
    aria-label=${label}
    aria-disabled=${isOff || nothing}
    aria-pressed=${isPressed ?? nothing}
    @click=${() => isOff || run()}
  >${icon(name)}<span>${label}</span></button>`;
}
