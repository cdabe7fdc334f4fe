import { css } from 'lit';

/**
 * A small board is a grid of three rows, in which each seat has a cell of its own, so none can cover another.
 * With room, the seats go round an oval instead, each at (--_x, --_y) on the unit circle.
 * The felt has a layer of its own, so that its shadows are not drawn again under each card that moves.
 */
export const boardStyles = css`
  .board { container: board / size; }
  .felt {
    position: absolute;
    inset: 0;
    border: 4px solid var(--gringo-rim, #7a4a28);
    border-radius: 28px;
    background: var(--gringo-felt, radial-gradient(#2a7d62, #14503f));
    box-shadow: inset 0 0 30px #0007, 0 1cqh 3cqh #0004;
    will-change: transform;
  }
  .board ul {
    --_card: min(10cqw, (32cqh - 3.1em) / 1.4, 3em);
    --_portrait: min(11.5cqw, 32cqh - 3.1em, 3.4em);
    position: absolute;
    inset: 8px 6px 5px;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(6, minmax(0, 1fr));
  }
  .place {
    display: grid;
    grid-template: '. portrait stack .' 'name name name name' 'tags tags tags tags' / 1fr auto auto 1fr;
    grid-area: 1 / 3 / auto / span 2;
    place-content: center;
    place-items: center;
    gap: 2px 0;
    padding: 0 1px;
  }
  .w, .e { grid-row: 2; }
  .sw, .s, .se { grid-row: 3; }
  .nw, .w, .sw { grid-column-start: 1; }
  .ne, .e, .se { grid-column-start: 5; }
  ul:not(:has(.n)) .nw { grid-column: 1 / 4; }
  ul:not(:has(.n)) .ne { grid-column: 4 / 7; }
  .player { display: contents; }
  .place .stack { margin-left: 5px; }

  .centre, .victory { position: absolute; top: 50%; left: 50%; translate: -50% -50%; text-align: center; }
  .centre { z-index: 3; width: max-content; max-width: 31cqw; }
  .centre button { min-height: 56px; padding: 0.3em 0.5em; box-shadow: 0 0 0 2px #fff; font-size: 0.875em; }
  .tally { display: grid; padding: 4px 8px; border-radius: 14px; color: #fff; background: #0f2a24; line-height: 1.15; }
  .lost { --_card: min(15cqw, 12cqh); display: block; rotate: -8deg; }
  .tally span { font-size: 0.75em; }
  .tally strong { font-size: 1.3em; white-space: nowrap; }
  .tally.success { color: var(--_on-gold); background: var(--_gold); }
  .tally.failure { background: #24235c; }

  /* It has the middle cell of the grid, or the middle of the oval, and so covers no name. */
  .victory {
    --_portrait: min(15cqw, 10.5cqh, 7em);
    --_banner-text: min(3.6cqw, 3.7cqh);
    z-index: 4;
    width: 31cqw;
    padding: 0.3em;
    border: 3px solid var(--_gold);
    border-radius: 16px;
    background: var(--_panel);
    box-shadow: 0 0 60px 14px #ffc93c88;
    overflow-wrap: anywhere;
    animation: pop 0.6s;
  }
  :where(.seats-2, .seats-3, .seats-6) .victory { --_portrait: min(16cqw, 17cqh); display: flex; align-items: center; justify-content: center; gap: 0.6em; width: max-content; max-width: 84cqw; padding-inline: 0.8em; }
  .victory p { margin-top: 0.2em; font: 800 clamp(0.75em, var(--_banner-text), 1.7em) / 1.1 var(--gringo-font, Georgia, serif); }
  .victory p { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; }
  .victory .reason { font-size: clamp(0.75em, 2.6cqh, 1em); font-weight: 400; }
  .laurels { display: flex; align-items: end; justify-content: center; gap: calc(0.07 * var(--_portrait)); }
  .laurels .animal { flex: none; width: var(--_portrait); height: var(--_portrait); }
  .laurels .toucan { width: calc(0.5 * var(--_portrait)); }
  .laurels .toucan:last-child { scale: -1 1; }

  @container board (max-height: 19em) {
    .victory .reason { display: none; }
  }
  @container board (min-width: 30em) {
    .felt { border-width: 2cqh; border-radius: 46cqh; }
    .board ul { inset: 4cqh 7cqw 3cqh; }
  }
  @container board (min-width: 35em) and (min-height: 25.5em) {
    .felt { inset: 10% max(8cqw, 50cqw - 90cqh) 11%; border-radius: 50%; }
    .board ul {
      --_unit: min(1cqh, 0.78cqw);
      --_card: calc(9 * var(--_unit));
      --_portrait: calc(11.5 * var(--_unit));
      inset: 0;
      display: block;
    }
    .place { display: block; }
    .player, .place .stack { position: absolute; top: 50%; left: 50%; margin: 0; }
    .player {
      z-index: 2;
      display: grid;
      grid-template-areas: 'portrait' 'name' 'tags';
      justify-items: center;
      gap: 2px;
      width: max-content;
      max-width: 19cqw;
      translate: calc(var(--_x) * min(40.5cqw, 88cqh) - 50%) calc(var(--_y) * 38.5cqh - 50%);
    }
    .player .label { margin-top: -6px; }
    .player .name { font-size: 0.8em; font-weight: 600; }
    .place .stack { translate: calc(var(--_x) * min(22.5cqw, 50cqh) - 50%) calc(var(--_y) * 19cqh - 50%); }
    .player .bubble:not(.bid) { inset: -6% auto auto 66%; translate: none; }
    .centre { max-width: 20cqw; }
    .victory { --_portrait: min(24cqh, 7em); --_banner-text: 4.6cqh; display: block; width: min(46cqw, 22em); padding: 0.8em; border-radius: 24px; }
  }

  @keyframes pop {
    from { scale: 0; }
    70% { scale: 1.15; }
  }
`;
