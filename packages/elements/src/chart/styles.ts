import { css } from 'lit';

/** The picture's own styles. They are also written into the manual's copy of it. */
export const pictureStyles = css`
  svg { fill: var(--_ink); font-family: Arial, 'Liberation Sans', Roboto, sans-serif; text-anchor: middle; }
  /* The boxes are made for Arial, so whichever font a device has is scaled to the width of Arial's digits. */
  text { font-size-adjust: ch-width 0.556; }
  .frame rect, .compound > rect { fill: none; stroke: var(--_line); stroke-width: 2; }
  .atomic > rect, .final > rect { fill: var(--_background); stroke: var(--_soft); }
  .final > rect { stroke-width: 3; }
  .state > text, .label.move { font-weight: 700; }
  .compound > text, .label, .endings, #tip { fill: var(--_soft); }
  .label rect { fill: var(--_panel); }
  .label.move { fill: var(--_ink); }
  .loop rect, .endings rect { fill: var(--_panel); stroke: var(--_soft); }
  .arrow { fill: none; stroke: var(--_soft); }
  .arrow.optional { stroke-dasharray: 4 2; }
  .optional > text, .label.optional { fill: var(--_soft); font-style: italic; font-weight: 400; }
  .optional > rect, .endings rect, .arrow.optional { stroke-opacity: 0.6; }
  .state.optional > rect { fill: var(--_panel); }

  .state.active > rect, .state.passed > rect { stroke: var(--_accent); stroke-opacity: 1; }
  .state.passed > rect { fill: var(--_glow); stroke-width: 2; }
  .active:not(.compound) > rect { fill: var(--_accent); }
  .active:not(.compound) > text { fill: var(--_on-accent); }
  .loop.lit rect { fill: var(--_gold); }
  .loop.lit text { fill: var(--_on-gold); }
  .label.lit, .endings .lit, #lit-tip { fill: var(--_accent); }
  .arrow.lit { stroke: var(--_accent); stroke-width: 2.5; stroke-opacity: 1; stroke-dasharray: none; }
`;

export const chartStyles = css`
  :host { background: var(--_panel); }
  .chart { box-sizing: border-box; display: flex; flex-direction: column; height: 100%; padding: 0.5em 4px; overflow-y: auto; }
  .scroller { min-height: 4em; overflow: auto; }
  .caption, details { flex: none; box-sizing: border-box; width: 100%; max-width: 26.8em; margin: 0 auto; padding: 0 0.4em; font-size: 0.875em; }
  /* Room for the longest caption, so that the picture does not jump. */
  .caption { min-height: 5.4em; }
  summary { padding: 0.9em 0; color: var(--_soft); cursor: pointer; }
  dl, dd { margin: 0; }
  dd { margin-bottom: 0.5em; }
  dt { font-weight: 700; }
  .sized { width: min(100%, 20.5em); min-width: var(--least-width); margin: 0 auto; }
`;
