import { css } from 'lit';

/**
 * Each public `--gringo-*` property is read once, into a private one that has its default. Declaring the public
 * ones here would hide what a page sets on an ancestor.
 */
export const theme = css`
  :host {
    --_background: var(--gringo-background, light-dark(#f6efe1, #12181b));
    --_panel: var(--gringo-panel, light-dark(#fffcf5, #1d262a));
    --_ink: var(--gringo-text, light-dark(#26302e, #ecefe9));
    --_soft: var(--gringo-muted, light-dark(#59635f, #a9b5b1));
    --_line: var(--gringo-line, light-dark(#ddd2bb, #36444a));
    --_accent: var(--gringo-accent, light-dark(#b8430f, #ffb454));
    --_on-accent: var(--gringo-on-accent, light-dark(#fff, #241603));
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
    direction: ltr;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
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
