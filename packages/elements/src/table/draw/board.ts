import type { PlayerView } from '@gringo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { animal } from '../../art/animal.js';
import { cssVars } from '../../base/css-vars.js';
import type { Place, Scene } from '../scene.js';
import { drawCard, drawToucan } from './card.js';
import type { Screen } from './screen.js';
import { drawPlayer, drawStack } from './seat.js';

/** On a small board the seats take cells of a grid, clockwise from the bottom. By the number of seats. */
const CELLS: Readonly<Record<number, readonly string[]>> = {
  2: ['s', 'n'],
  3: ['s', 'nw', 'ne'],
  4: ['s', 'w', 'n', 'e'],
  5: ['s', 'w', 'nw', 'ne', 'e'],
  6: ['s', 'sw', 'nw', 'n', 'ne', 'se'],
  7: ['s', 'sw', 'w', 'nw', 'ne', 'e', 'se'],
};

/** The felt and the seats around it, with the viewer's at the bottom. `centre` takes the place of the tally. */
export function drawBoard(screen: Screen, centre?: TemplateResult): TemplateResult {
  const { view, places, you = 0, winner } = screen.scene;
  return html`<div class="board seats-${places.length}" part="board" data-phase=${view.phase} data-moves=${view.moveCount}>
    <div class="felt" part="felt"></div>
    <ul>${places.map((place, seat) => {
      const position = (seat - you + places.length) % places.length;
      const angle = (2 * Math.PI * position) / places.length;
      return html`<li
        class="place ${place.player.continent} ${CELLS[places.length]?.[position]}"
        part=${partsOf(place)}
        data-seat=${seat}
        ${cssVars({ '--_x': (-Math.sin(angle)).toFixed(3), '--_y': Math.cos(angle).toFixed(3) })}
      >${drawPlayer(screen, place)}${drawStack(screen, place)}</li>`;
    })}</ul>
    <div class="centre">${winner ? nothing : (centre ?? drawLostCard(screen.scene) ?? drawTally(screen))}</div>
    ${winner ? drawVictory(screen, winner) : nothing}
  </div>`;
}

function partsOf({ player, marks, isToAct }: Place): string {
  const states = [isToAct && 'to-act', marks.includes('you') && 'you', player.eliminated && 'out'];
  return ['seat', `seat-${player.seat}`, ...states.filter(Boolean)].join(' ');
}

function drawTally({ scene, words }: Screen): TemplateResult {
  const [caption, figure] = words.tally();
  return html`<p class="tally ${scene.expedition?.outcome}" part="tally"><span>${caption}</span> <strong>${figure}</strong></p>`;
}

function drawLostCard({ lost, view }: Scene): TemplateResult | undefined {
  const owner = lost && view.players[lost.seat];
  if (!owner) return undefined;
  const card = drawCard(owner.continent, lost.face, lost.face !== null);
  return html`<span class="lost" data-card="lost" data-from="[data-seat='${owner.seat}'] .portrait">${card}</span>`;
}

function drawVictory({ scene, words }: Screen, { seat, continent }: PlayerView): TemplateResult {
  const { labels } = words;
  const byToucans = scene.events.some((event) => event.type === 'gameWon' && event.reason === 'toucans');
  const toucan = byToucans ? drawToucan() : nothing;
  return html`<div class="victory ${continent}" part="victory">
    <div class="laurels">${toucan}${animal(continent)}${toucan}</div>
    <div>
      <p>${seat === scene.you ? labels.youWin : labels.wins(words.name(seat))}</p>
      ${byToucans ? nothing : html`<p class="reason">${labels.lastStanding}</p>`}
    </div>
  </div>`;
}
