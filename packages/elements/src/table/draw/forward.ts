// An element that has a `<gringo-table>` inside it passes the table's parts out to the page, and the page's slots in.
import type { View } from '@gringo/core';
import { html, type TemplateResult } from 'lit';
import { animal } from '../../art/animal.js';

const PARTS =
  'toolbar, board, felt, seat, to-act, you, out, portrait, name, stack, card, toucan, tally, victory, hand';

export function exportedParts({ players }: View): string {
  return [PARTS, ...players.map(({ seat }) => `seat-${seat}`)].join(', ');
}

/** A slot counts as content even when it is empty, so each brings its own animal. */
export function forwardSeatSlots({ players }: View): TemplateResult[] {
  return players.map(
    ({ seat, continent }) =>
      html`<slot name="portrait-${seat}" slot="portrait-${seat}">${animal(continent)}</slot><slot name="badge-${seat}" slot="badge-${seat}"></slot>`,
  );
}
