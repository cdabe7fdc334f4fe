import { html, type TemplateResult } from 'lit';

const PATHS = {
  bulb: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3',
  closedEye: 'M3 9q9 10 18 0M12 14v4M7 13l-2 3M17 13l2 3',
  flag: 'M6 21V4q3-2 6.5 0T19 4v9q-3 2-6.5 0T6 13',
  question: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.7-1.2 1.8M12 17v.01',
};

export type IconName = keyof typeof PATHS;

/** A line drawing in the colour of the text. */
export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
