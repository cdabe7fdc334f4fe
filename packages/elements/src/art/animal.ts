import type { Continent } from '@gringo/core';
import { html, svg, type TemplateResult } from 'lit';

const INK = '#2b2230';
const CREAM = '#fff6e6';

/** Draws the left half of a face, and its mirror image. */
function mirrored(half: TemplateResult): TemplateResult {
  return svg`${half}<g transform="matrix(-1 0 0 1 64 0)">${half}</g>`;
}

function eyes(x: number, y: number): TemplateResult {
  return mirrored(svg`
    <circle cx=${x} cy=${y} r="2.3" fill=${INK} />
    <circle cx=${x + 0.7} cy=${y - 0.8} r="0.7" fill="#fff" />
  `);
}

const llama = svg`
  ${mirrored(svg`
    <ellipse cx="22" cy="14" rx="3.6" ry="9" fill=${CREAM} transform="rotate(-14 22 14)" />
    <ellipse cx="22" cy="14" rx="1.4" ry="5.5" fill="#eba9a0" transform="rotate(-14 22 14)" />
  `)}
  <path d="M22 38h20l1 24a32 32 0 0 1-22 0z" fill="#f0e0c6" />
  <ellipse cx="32" cy="33" rx="14" ry="15" fill=${CREAM} />
  <path d="M23 22a4 4 0 0 1 5-5 5 5 0 0 1 8 0 4 4 0 0 1 5 5q-9 4-18 0z" fill="#d9b88c" />
  <ellipse cx="32" cy="40" rx="7" ry="6.5" fill="#e6cfab" />
  <path d="M29 37l3 2.5 3-2.5M32 39.5v3m-3 1q3 1.5 6 0" fill="none" stroke=${INK} stroke-width="1.4" stroke-linecap="round" />
  <path d="M21.5 53h21v4h-21z" fill="#ffc93c" />
  ${eyes(25, 30)}
`;

const fox = svg`
  ${mirrored(svg`
    <path d="M12 30l2-20 15 11z" fill="#f08232" />
    <path d="M16 24l1-9 7 6z" fill=${INK} />
  `)}
  <path d="M9 35q5-17 23-17t23 17L32 54z" fill="#f08232" />
  ${mirrored(svg`<path d="M9 35q17-2 23 19-16-4-23-19z" fill=${CREAM} />`)}
  <circle cx="32" cy="51" r="3.3" fill=${INK} />
  ${eyes(24, 34)}
`;

const panda = svg`
  ${mirrored(svg`<circle cx="17" cy="19" r="7" fill=${INK} />`)}
  <ellipse cx="32" cy="35" rx="21" ry="19" fill="#fff" />
  ${mirrored(svg`
    <ellipse cx="23" cy="34" rx="5" ry="6.5" fill=${INK} transform="rotate(25 23 34)" />
    <circle cx="24" cy="33" r="1.7" fill="#fff" />
  `)}
  <ellipse cx="32" cy="42" rx="3.6" ry="2.5" fill=${INK} />
  <path d="M28 47q4 3 8 0" fill="none" stroke=${INK} stroke-width="1.4" stroke-linecap="round" />
`;

const lion = svg`
  <circle cx="32" cy="32" r="21" fill="#8f4519" stroke="#8f4519" stroke-width="11" stroke-dasharray="0 9.42" stroke-linecap="round" />
  ${mirrored(svg`<circle cx="20" cy="21" r="4.5" fill="#f7c35f" />`)}
  <ellipse cx="32" cy="34" rx="15" ry="16" fill="#f7c35f" />
  ${mirrored(svg`<circle cx="28" cy="42" r="4.6" fill=${CREAM} />`)}
  <path d="M28 36h8l-4 5z" fill=${INK} stroke=${INK} stroke-linejoin="round" />
  ${eyes(25.5, 31)}
`;

const bison = svg`
  ${mirrored(svg`<path d="M19 29C8 28 6 19 11 11c0 8 4 10 10 11z" fill=${CREAM} />`)}
  <path d="M15 30q0-17 17-17t17 17q0 16-17 30-17-14-17-30z" fill="#4a2f20" />
  <path d="M20 30q12-7 24 0l-4 19H24z" fill="#a06e48" />
  <ellipse cx="32" cy="46" rx="8.5" ry="6" fill="#cfa583" />
  ${mirrored(svg`<ellipse cx="28.5" cy="45.5" rx="1.5" ry="2" fill=${INK} />`)}
  ${eyes(26, 34)}
`;

const koala = svg`
  ${mirrored(svg`
    <circle cx="14" cy="25" r="10" fill="#b9c0c9" />
    <circle cx="14" cy="26" r="5.5" fill="#f6dfe3" />
  `)}
  <ellipse cx="32" cy="36" rx="18" ry="17" fill="#ccd2da" />
  <rect x="27" y="32" width="10" height="15" rx="5" fill=${INK} />
  ${eyes(22, 34)}
`;

const penguin = svg`
  <path d="M13 57.7V33a19 21 0 0 1 38 0v24.7a32 32 0 0 1-38 0z" fill="#222b3d" />
  <path d="M32 30c-4-11-15-7-14 4 0 7 3 9 1 27.2a32 32 0 0 0 26 0C43 43 46 41 46 34c1-11-10-15-14-4z" fill="#fff" />
  <path d="M26.5 38q5.5-3 11 0L32 45z" fill="#ff9d1e" />
  ${eyes(25, 33)}
`;

const ANIMALS: Readonly<Record<Continent, TemplateResult>> = {
  'south-america': llama,
  europe: fox,
  asia: panda,
  africa: lion,
  'north-america': bison,
  australia: koala,
  antarctica: penguin,
};

/** A continent's animal, on a disc whose colour is the inherited `--_continent`. */
export function animal(continent: Continent): TemplateResult {
  return html`<svg class="animal" viewBox="0 0 64 64" aria-hidden="true">
    <circle cx="32" cy="32" r="32" fill="var(--_continent)" />${ANIMALS[continent]}
  </svg>`;
}
