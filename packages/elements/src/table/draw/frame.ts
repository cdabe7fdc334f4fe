import { html, type TemplateResult } from 'lit';

/** The boxes that the layout is measured against. With `isInstant`, nothing inside is animated. */
export function drawFrame(lang: string, isInstant: boolean, content: unknown): TemplateResult {
  return html`<div class="frame" lang=${lang}>
    <div class="container"><div class="table ${isInstant ? 'instant' : ''}">${content}</div></div>
  </div>`;
}
