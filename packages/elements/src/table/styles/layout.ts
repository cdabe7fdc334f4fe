import { css } from 'lit';

/**
 * The toolbar, the board and the panel share one screen's height, and the board takes what the others leave.
 * A container has no width of its own, so `.frame` asks for one where the page does not say, as in a dialog.
 * The board is out of the flow, or the grid would lay it out a second time at each move, just to measure it. Chromium
 * would put it on the first page or column, unless `.table` is inline, and so cannot be broken between them.
 * In a low window, such as a phone's on its side, the panel goes beside the board.
 */
export const layoutStyles = css`
  .frame { --_height: var(--gringo-height, var(--_usual-height, min(100svh - 72px, 46em))); display: grid; grid-template-columns: minmax(0, 1fr); }
  .container { position: relative; container: table / inline-size; contain-intrinsic-inline-size: 48em; isolation: isolate; }
  .table { position: relative; display: inline-grid; width: 100%; vertical-align: top; grid-template-columns: minmax(0, 1fr); gap: 8px 12px; padding: 0 4px 4px; }
  .play {
    position: relative;
    display: grid;
    grid-template: 'toolbar' auto 'board' minmax(max(250px, 13.5em), 1fr) 'controls' auto / minmax(0, 1fr);
    gap: 0 12px;
    min-height: var(--_height);
  }
  .board { position: absolute; z-index: 1; inset: 0; grid-area: board; }
  .controls { grid-area: controls; margin-top: 6px; }
  .still-hand { --_card: 42px; grid-area: controls; min-height: 66px; }
  .instant * { animation: none !important; transition: none !important; }

  .toolbar { display: flex; grid-area: toolbar; flex-wrap: wrap; align-items: center; justify-content: end; min-height: 44px; padding-left: 6px; }
  .title { flex: 1 1 5.5em; font-size: 0.875em; font-weight: 700; line-height: 1.1; }
  .countdown { padding: 0 0.4em; font-weight: 700; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .urgent { color: var(--_accent); }
  .tool { display: flex; align-items: center; justify-content: center; gap: 0.3em; }
  .tool svg { width: 22px; }
  .tool span { display: none; }
  .tool[aria-disabled] { opacity: 0.5; }
  .tool[aria-pressed='true'] { color: var(--_ink); background: var(--_glow); }

  .log { display: flex; flex-direction: column; gap: 4px; height: 8.5em; contain: size; }
  .log p { font-weight: 700; }
  .log > div { flex: 1; overflow-y: auto; overflow-anchor: none; will-change: scroll-position; }
  .rounds, .log ol { contain: content; }
  .rounds { color: var(--_soft); font-size: 0.875em; overflow-wrap: anywhere; }
  .log ol:first-child > li:first-child, .log .roundStarted, .log .gameWon { color: var(--_ink); font-weight: 600; }

  @container table (min-width: 34em) {
    .table { padding: 0 10px 10px; }
    @media (height >= 34em) {
      .title { font-size: 1em; }
      .tool span { display: inline; }
    }
    @media (height < 34em) {
      .play:has(.controls) {
        grid-template: 'toolbar controls' auto 'board controls' minmax(240px, 1fr) / minmax(0, 1fr) clamp(15em, 42%, 23em);
        column-gap: 6px;
      }
      .play:has(.rules) { grid-template: 'toolbar' auto 'board' 0 'controls' 1fr / minmax(0, 1fr); }
      .play:has(.rules) .board { visibility: hidden; }
    }
  }
  @container table (min-width: 66em) {
    @media (min-height: 44em) {
      .table { grid-auto-flow: column; grid-auto-columns: 18em; }
      .log { height: auto; margin-top: 10px; }
    }
  }
  @container table (min-width: 60em) {
    @media (34em <= height < 44em) {
      .table:has(.controls) {
        grid-template: 'toolbar log' auto 'board log' minmax(3em, 1fr) 'board controls' auto / minmax(0, 1fr) 23em;
        row-gap: 0;
        min-height: var(--_height);
      }
      .play:has(.controls) { display: contents; }
      .table:has(.controls) .log { grid-area: log; height: auto; margin-top: 10px; }
      .controls { min-height: 15em; }
    }
  }
`;
