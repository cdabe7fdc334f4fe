import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type IconName, icon } from '../../art/icon.js';
import type { TimeLeft } from '../behaviour/countdown.js';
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
  { scene, words: { labels }, areToolsLocked }: Screen,
  tools: readonly Tool[],
  left?: TimeLeft,
): TemplateResult {
  const isUrgent = left?.unit === 'secondsLeft' && left.amount <= URGENT_SECONDS;
  return html`<div class="toolbar" part="toolbar">
    <p id="title" class="title">${labels.round(scene.round)} &middot; ${scene.showsOutcome ? labels.outcome : labels[scene.view.phase]}</p>
    ${
      left === undefined
        ? nothing
        : html`<span role="timer" part="countdown" class="countdown ${isUrgent ? 'urgent' : ''}">${labels[left.unit](left.amount)}</span>`
    }
    ${repeat(
      tools,
      ({ label }) => label,
      (tool) => drawTool(tool, areToolsLocked),
    )}
    <slot name="tools" aria-disabled=${areToolsLocked || nothing}></slot>
  </div>`;
}

function drawTool({ icon: name, label, run, isOff, isPressed }: Tool, isLocked: boolean): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="quiet tool"
    title=${label}
    aria-label=${label}
    aria-disabled=${isOff || isLocked || nothing}
    aria-pressed=${isPressed ?? nothing}
    @click=${() => run()}
  >${icon(name)}<span>${label}</span></button>`;
}
