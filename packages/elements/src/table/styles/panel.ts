import { css } from 'lit';

/** The panel has a least height, so that the board keeps its size from turn to turn. */
export const panelStyles = css`
  .controls {
    --_card: 42px;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-height: calc(4.6em + 104px);
    padding: 6px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .controls:focus-visible { outline-width: 2px; outline-offset: -2px; }
  .notices { display: contents; }
  .own-turn { border-color: var(--_accent); box-shadow: 0 0 0 1px var(--_accent); }
  .lead, .choices, .hand, .picks, .calls { display: flex; align-items: center; justify-content: center; gap: 4px; }
  .lead { flex-wrap: wrap; gap: 4px 8px; }
  .lead button { max-width: 46%; padding: 0 0.6em; font-size: 0.8em; }
  .lead button:only-child { max-width: none; }
  .prompt { flex: 1 1 min(9em, 50%); font-size: 0.875em; font-weight: 700; line-height: 1.2; }
  .news { color: var(--_soft); }
  .news, .notice { font-size: 0.8em; line-height: 1.2; }
  .note, .rules { font-size: 0.875em; line-height: 1.25; text-align: start; }
  .note { padding: 0.35em 0.6em; border-radius: calc(0.6 * var(--_radius)); background: var(--_glow); white-space: pre-line; }
  .rules { display: grid; gap: 0.35em; max-width: 62em; padding: 0 0.3em; }
  .sending { position: absolute; z-index: 2; bottom: calc(100% - 6px); left: 50%; width: max-content; max-width: 94%; translate: -50%; }

  .choices { flex: 1; gap: 6px 8px; }
  .choices slot { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
  .hand { flex: none; }
  .picks, .calls { flex-wrap: wrap; }
  .choice { position: relative; display: flex; }
  .idle, .cards .move { display: flex; justify-content: center; padding: 0; border: 0; background: none; }
  .idle, .move[aria-disabled] { opacity: 0.75; }
  .cards .card + .card { margin-left: calc(-0.3 * var(--_card)); }
  .hand:has(+ .calls) .card + .card { margin-left: calc(-0.72 * var(--_card)); }
  .cards .move:is(:hover, :focus-visible) .card:last-of-type { translate: 0 -4px; }
  .chip .move { padding: 0 2px; }
  .pass .move { padding: 0 0.5em; }
  .caption { color: var(--_soft); font-size: 0.75em; }
  .many { gap: 3px; }
  .many .move { min-width: 32px; min-height: 32px; font-size: max(0.75em, 14px); }
  .sent { outline: 3px dashed var(--_accent); }
  .chance { bottom: -2px; padding: 0 2px; }
  .calls .choice:has(.chance) .move { padding-bottom: 0.8em; }
  .best { color: var(--_on-gold); background: var(--_gold); }

  /* A phone has no room for both. */
  @container table (max-width: 33.99em) {
    .play:has(.rules) { grid-template-rows: auto 0 1fr; }
    .play:has(.rules) .board { visibility: hidden; }
  }
  @container table (min-width: 34em) {
    @media (height < 34em) {
      .choices { flex-wrap: wrap; align-content: center; }
    }
    @media (height >= 34em) {
      .controls { --_card: 3.8em; gap: 4px; min-height: 11.1em; padding: 0.6em 0.8em; }
      .prompt { max-width: max-content; font-size: 1.05em; }
      .lead button { font-size: 1em; }
      .news, .notice { font-size: 0.9em; }
      .note { font-size: 1em; text-align: center; }
      .choices { gap: 8px 1.2em; }
      .hand, .picks { gap: 8px; }
      .hand:has(+ .calls) .card + .card { margin-left: calc(-0.55 * var(--_card)); }
      .caption { margin: 0 4px; font-size: 0.9em; }
      .many .move { min-width: 40px; min-height: 40px; font-size: 1em; }
    }
  }
`;
