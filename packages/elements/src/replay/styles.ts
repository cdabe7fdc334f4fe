import { css } from 'lit';

export const replayStyles = css`
  :host { --_usual-height: min(100svh - 200px, 34em); }
  :host([compact]) { --_usual-height: 26em; }
  /* A container has no width of its own, so this one asks for one where the page does not say, as in a dialog. */
  .frame { display: grid; grid-template-columns: minmax(0, 1fr); }
  .replay { container-type: inline-size; contain-intrinsic-inline-size: 48em; border-radius: var(--_radius); outline-offset: -3px; }
  .columns, .side, .controls { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 8px; }
  .side, .controls { margin: 0 4px 4px; }
  .message { margin: 0; padding: 1em; }
  /* The board leaves room for the coach's reason on the same screen. */
  :host(:not([compact])) .coached { --_usual-height: min(100svh - 240px, 34em); }
  gringo-table::part(log) { display: none; }
  .heading { font-weight: 700; overflow-wrap: anywhere; }
  .soft { color: var(--_soft); font-size: 0.875em; }

  .stepper { display: flex; align-items: center; gap: 4px; }
  .stepper button { padding: 0; }
  .stepper svg { width: 16px; margin: auto; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .stepper [aria-disabled='true'] svg { opacity: 0.35; }
  input { flex: 1; min-width: 0; height: 44px; margin: 0 4px; }
  input, progress { accent-color: var(--_accent); }
  .notes { display: grid; overflow-wrap: anywhere; white-space: pre-line; }
  .notes::before { content: attr(data-longest); visibility: hidden; }
  .notes::before, .notes p { grid-area: 1 / 1; padding: 0.35em 0.6em; }
  .notes p { border-radius: calc(0.6 * var(--_radius)); background: var(--_glow); }
  /* Room for three lines, so that what is below seldom moves. */
  .news { min-height: 3.9em; overflow-wrap: anywhere; }
  .row, .warning { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; }
  .warning { justify-content: start; padding: 0.5em; }
  .warning p { flex: 1 1 16em; }
  .viewers { display: flex; align-items: center; gap: 0.5em; max-width: 100%; white-space: nowrap; }
  select { min-width: 0; height: 44px; padding: 0 0.5em; border: 1px solid var(--_line); border-radius: calc(0.8 * var(--_radius)); color: inherit; background: var(--_panel); font: inherit; }

  .coach { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  progress { display: block; width: 100%; }
  .graph { display: flex; gap: 6px; height: 6.5em; margin: 0.6em 0.6em 0.6em 0; }
  .scale { display: flex; flex-direction: column; justify-content: space-between; margin: -0.6em 0; color: var(--_soft); font-size: 0.75em; text-align: right; }
  .plot { position: relative; flex: 1; min-width: 0; border: 1px solid var(--_line); cursor: pointer; }
  .plot svg { width: 100%; height: 100%; overflow: visible; fill: none; }
  .plot path { vector-effect: non-scaling-stroke; }
  .area { fill: var(--_glow); }
  .half { stroke: var(--_line); stroke-dasharray: 4 3; }
  .chance { stroke: var(--_accent); stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round; }
  .now { stroke: var(--_ink); }
  .mark { flex: none; width: 1.5em; border-radius: 50%; color: var(--_on-gold); background: var(--_gold); font-size: 0.8em; font-weight: 700; line-height: 1.5; text-align: center; }
  .plot .mark { position: absolute; bottom: calc(100% * var(--y)); left: calc(100% * var(--x)); translate: -50% 50%; box-shadow: 0 0 0 1px var(--_on-gold); }
  .latest { min-height: 1.4em; }
  .advice { display: grid; align-content: start; gap: 0.3em; min-height: 7.6em; font-size: 0.875em; line-height: 1.2; overflow-wrap: anywhere; }
  .costly { display: flex; align-items: center; gap: 0.5em; padding: 0.2em 0.6em; font-weight: 400; text-align: start; }
  .costly span + span { flex: 1; font-size: 0.875em; overflow-wrap: anywhere; }
  .costly[aria-current='true'] { border-color: var(--_accent); background: var(--_glow); }

  .history { display: flex; flex-direction: column; gap: 4px; min-height: 9em; contain: size; }
  .log { flex: 1; overflow-y: auto; color: var(--_soft); font-size: 0.875em; overflow-wrap: anywhere; }
  .log li:first-child { color: var(--_ink); font-weight: 600; }

  /* Five buttons would leave the slider too short to use. */
  @container (max-width: 26em) {
    .stepper { flex-wrap: wrap; row-gap: 0; }
    .stepper button { flex: 1; }
    .stepper input { order: 1; flex-basis: calc(100% - 8px); }
  }
  @container (min-width: 40em) {
    .news { min-height: 2.6em; }
    .advice { min-height: 4em; }
  }
  @container (min-width: 56em) {
    .columns:has(.side) { grid-template-columns: minmax(0, 1fr) 20em; }
    .side { display: flex; flex-direction: column; margin-top: 4px; }
    .history { flex: 1; }
  }
`;
