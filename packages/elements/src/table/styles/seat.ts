import { css } from 'lit';

/** A player and their stack. Where they go, and how large they are, is the board's business. */
export const seatStyles = css`
  .portrait { position: relative; grid-area: portrait; width: var(--_portrait); }
  .picture { display: block; height: var(--_portrait); overflow: hidden; border-radius: 50%; background: var(--_continent); box-shadow: 0 0 0 2px var(--_panel), 0 3px 8px #0006; }
  .to-act .picture { box-shadow: 0 0 0 3px var(--_gold), 0 0 16px 5px var(--_gold); }
  .out .picture { filter: grayscale(1) brightness(0.8); }
  .label { z-index: 1; display: flex; grid-area: name; align-items: center; gap: 2px; max-width: 100%; }
  .label slot { font-size: 0.75em; }
  .label ::slotted(:not(slot)) { padding: 0 2px; border-radius: 6px; background: var(--_panel); }
  .name {
    display: -webkit-box;
    max-width: 100%;
    padding: 1px min(8px, 1.3cqw);
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: 9px;
    background: var(--_panel);
    font-size: max(12px, min(0.75em, 4.4cqw));
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .to-act .name { border-color: var(--_gold); color: var(--_on-gold); background: var(--_gold); }

  .tags, .held { display: flex; align-items: center; gap: 2px; }
  .tags { z-index: 1; grid-area: tags; min-height: 0.9em; }
  .held i { --_art: var(--gringo-back-art); width: 8px; height: 12px; border: 1px solid #fff; border-radius: 2px; background: var(--_continent); box-shadow: 0 0 1px #000; }
  .tag, .bubble, .risk, .chance {
    padding: 0 4px;
    border-radius: 8px;
    color: #fff;
    background: #3d474c;
    font-size: 0.75em;
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
  }
  .you { color: var(--_on-accent); background: var(--_accent); }
  .standIn { background: #5b3fa0; }

  .toucans, .bubble, .late { position: absolute; z-index: 2; }
  .toucans { bottom: 55%; left: -16%; display: flex; }
  .toucans .toucan { width: calc(0.52 * var(--_portrait)); flex: none; box-shadow: 0 0 0 2px var(--_gold); animation: pop 0.6s; }
  .toucans .toucan + .toucan { margin-left: calc(-0.28 * var(--_portrait)); }
  .bubble { bottom: 0; left: 50%; translate: -50%; animation: pop 0.35s; }
  .bubble.bid {
    inset: -6px -10% auto auto;
    padding: 0 0.35em;
    border-radius: 1em 1em 1em 3px;
    color: var(--_on-gold);
    background: var(--_gold);
    box-shadow: 0 2px 5px #0006;
    font-size: max(0.875em, 0.32 * var(--_portrait));
    font-weight: 700;
    translate: none;
  }
  .late { top: 40%; left: -18%; width: 20px; padding: 1px; border-radius: 50%; color: #fff; background: #b3261e; animation: pop 0.35s; }

  .stack {
    --_spread: min(0.36 * var(--_card), 0.75 * var(--_card) / max(1, var(--_cards) - 1));
    position: relative;
    z-index: 1;
    grid-area: stack;
  }
  .fan { display: flex; min-width: var(--_card); height: calc(1.4 * var(--_card)); border-radius: 6px; }
  .fan:not(:has(.slot)) { border: 2px dashed #fff3; }
  .slot + .slot { margin-left: calc(var(--_spread) - var(--_card)); }
  .slot .card.up { translate: 6% -8%; rotate: 5deg; }
  .turned { z-index: 1; }
  .deciding .card { scale: 1.15; box-shadow: 0 0 0 3px var(--_gold), 0 0 16px 5px var(--_gold); }
  .stack .reveal { position: absolute; z-index: 2; inset: -5px; align-items: center; justify-content: center; }
  .reveal .move {
    flex: none;
    width: 100%;
    height: 100%;
    border: 3px solid var(--_gold);
    background: none;
    animation: beckon 1s infinite alternate;
  }
  .reveal .move:is(:hover, :focus-visible) { outline-color: #fff; background: #fff3; }
  .risk, .chance { position: absolute; z-index: 3; left: 50%; translate: -50%; pointer-events: none; }
  .reveal .chance { top: -6px; bottom: auto; }
  .risk { bottom: -3px; display: flex; align-items: center; gap: 2px; background: #24235c; box-shadow: 0 0 0 1px #fff; }
  .risk .face { width: 0.75em; height: 1.05em; }

  @keyframes beckon {
    to { box-shadow: 0 0 14px 3px var(--_gold); }
  }
`;
