import type { Face } from '@gringo/core';
import { html, svg, type TemplateResult } from 'lit';

const day = svg`
  <path d="M0 0h50v70H0z" fill="#ffe9a3" />
  <circle cx="25" cy="28" r="17" fill="none" stroke="#ff9d1e" stroke-width="6" stroke-dasharray="2.2 6.7" />
  <circle cx="25" cy="28" r="11" fill="#ffb000" />
  <path d="M0 57q13-11 27-2t23-4v19H0z" fill="#6cbf6a" />
  <path d="M0 65q24-10 50-2v7H0z" fill="#3d9a5c" />
`;

const night = svg`
  <path d="M0 0h50v70H0z" fill="#24235c" />
  <path d="M29 14a14.5 14.5 0 1 0 10 22 13 13 0 0 1-10-22z" fill="#f4f0d0" />
  <path d="M9 10h0M41 12h0M38 24h0M7 44h0M44 45h0" stroke="#fff" stroke-width="2.2" stroke-linecap="round" />
  <path d="M0 57q13-11 27-2t23-4v19H0z" fill="#12132f" />
  <path d="M18 62q3-4 6 0-3 2-6 0zM27 62q3-4 6 0-3 2-6 0z" fill="#ffd23f" />
`;

/** The picture on a Day or a Night. */
export function cardFace(face: Face): TemplateResult {
  return html`<svg viewBox="0 0 50 70" aria-hidden="true">${face === 'day' ? day : night}</svg>`;
}
