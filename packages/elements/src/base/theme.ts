import { type CSSResult, css, unsafeCSS } from 'lit';

/** Each colour's private name, its public name, and its defaults in the light and the dark theme. */
const PALETTE = [
  ['background', 'background', '#f6efe1', '#12181b'],
  ['panel', 'panel', '#fffcf5', '#1d262a'],
  ['ink', 'text', '#26302e', '#ecefe9'],
  ['soft', 'muted', '#59635f', '#a9b5b1'],
  ['line', 'line', '#ddd2bb', '#36444a'],
  ['accent', 'accent', '#b8430f', '#ffb454'],
  ['on-accent', 'on-accent', '#fff', '#241603'],
] as const;

function colours(choose: (light: string, dark: string) => string): CSSResult {
  const lines = PALETTE.map(
    ([own, name, light, dark]) => `--_${own}: var(--gringo-${name}, ${choose(light, dark)});`,
  );
  return unsafeCSS(lines.join(''));
}

/** A browser without `light-dark()` gets the light theme, unless the element names the dark one. */
const palette = css`
  :host { ${colours((light, dark) => `light-dark(${light}, ${dark})`)} }
  @supports not (color: light-dark(red, red)) {
    :host { ${colours((light) => light)} }
    :host([theme='dark']) { ${colours((_, dark) => dark)} }
    :host(:not([theme='dark'])) { color-scheme: light; }
  }
`;

/**
 * Each public `--gringo-*` property is read once, into a private one that has its default. Declaring the public
 * ones here would hide what a page sets on an ancestor.
 *
 * Of all that a page's styles hand down, only what is listed gets in. The layer lets any other rule win over that.
 */
const base = css`
  :host {
    --_glow: color-mix(in srgb, var(--_accent) 14%, var(--_panel));
    --_gold: var(--gringo-highlight, #ffc93c);
    --_on-gold: var(--gringo-on-highlight, #241603);
    --_radius: var(--gringo-radius, 14px);
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    border-radius: var(--_radius);
    color: var(--_ink);
    color-scheme: light dark;
    background: var(--_background);
    font: var(--gringo-font-size, max(1rem, 16px)) / 1.3 var(--gringo-font, system-ui, sans-serif);
    writing-mode: horizontal-tb;
    break-inside: avoid;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  @layer guest {
    :host > div {
      all: initial;
      display: block;
      color: inherit;
      color-scheme: inherit;
      font: inherit;
      direction: ltr;
      scrollbar-color: var(--_line) transparent;
      visibility: inherit;
      pointer-events: inherit;
      interactivity: inherit;
      forced-color-adjust: inherit;
      -webkit-text-size-adjust: 100%;
      -webkit-print-color-adjust: inherit;
      print-color-adjust: inherit;
    }
  }
  :host([hidden]) { display: none; }
  :host([theme='light']) { color-scheme: light; }
  :host([theme='dark']) { color-scheme: dark; }
  * { box-sizing: border-box; }
  p, ul, ol { margin: 0; padding: 0; list-style: none; }
  svg { display: block; }
  slot[name^='portrait-'] > svg, slot[name^='portrait-']::slotted(:not(slot)) { display: block; width: 100%; height: 100%; object-fit: cover; }
  slot[name^='badge-']::slotted(:not(slot)) { flex: none; max-width: 50%; max-height: 1.5em; overflow: hidden; }
  :focus-visible { outline: 3px solid var(--_accent); outline-offset: 2px; }
  @media (prefers-reduced-motion: reduce) {
    * { animation: none !important; transition: none !important; }
  }
`;

export const theme = [palette, base];
