import { css } from 'lit';

/** Buttons, panels and notices. `.spoken` is text for a screen reader alone. */
export const controlStyles = css`
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.9em;
    border: 1px solid var(--_line);
    border-radius: calc(0.8 * var(--_radius));
    color: inherit;
    background: var(--_panel);
    font: inherit;
    font-weight: 600;
    line-height: 1.1;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .primary { border-color: var(--_accent); color: var(--_on-accent); background: var(--_accent); }
  .quiet { padding: 0 0.5em; border-color: transparent; color: var(--_soft); background: none; }
  button[aria-disabled='true'] { cursor: default; }
  @media (hover: hover) {
    button:where(:hover:not(.primary, [aria-disabled='true'])) { background: var(--_glow); }
    .quiet:hover { color: var(--_ink); }
  }
  .panel {
    padding: 0.6em 0.8em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_panel);
  }
  .notice {
    padding: 0.25em 0.6em;
    border: 1px solid var(--_accent);
    border-radius: calc(0.6 * var(--_radius));
    background: var(--_glow);
    overflow-wrap: anywhere;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
