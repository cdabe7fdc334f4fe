import type { Face } from '@gringo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { drawMove } from './buttons.js';
import { drawCard, drawHeldCard } from './card.js';
import { numbered, type Screen } from './screen.js';

/** In the order of a `discard`'s index, when a traveller chooses which card to give up. */
const FACES: readonly Face[] = ['day', 'night'];

/** The viewer's hand, and a button for each legal move that is not made on the table itself. */
export function drawChoices(screen: Screen): TemplateResult {
  const { view, moves, places } = screen.scene;
  const traveller = view.players.find(({ seat }) => seat === view.expedition?.seat);
  const picks = moves.filter((move) => move.type === 'discard' && move.seat !== traveller?.seat);
  if (traveller && picks.length > 0) {
    const back = drawCard(traveller.continent, null, false);
    return html`<div class="picks">${picks.map((move) => drawMove(screen, move, 'cards', back))}</div>`;
  }
  const own = places.find(({ player }) => player.seat === view.viewer);
  return html`${own?.held ? drawHand(screen) : nothing}${drawCalls(screen)}`;
}

/** Cards of one face are one move, and so one button. */
function drawHand(screen: Screen): TemplateResult {
  const { scene, words } = screen;
  const groups = FACES.map((face, index) => {
    const count = scene.hand?.[face] ?? 0;
    if (count === 0) return nothing;
    const cards = numbered(count).map(() => drawHeldCard(face));
    const move = scene.moves.find(
      (each) =>
        (each.type === 'place' && each.face === face) || (each.type === 'discard' && each.index === index),
    );
    const label = `${count} ${words.piece(face, count)}`;
    return move
      ? drawMove(screen, move, 'cards', cards)
      : html`<span class="cards idle" role="img" aria-label=${label}>${cards}</span>`;
  });
  return html`<div class="hand" part="hand" role="group" aria-label=${words.labels.hand}>${groups}</div>`;
}

/** Passing and bidding. The buttons get smaller as they get more, so that all stay on the screen. */
function drawCalls(screen: Screen): TemplateResult | typeof nothing {
  const { moves } = screen.scene;
  const { words } = screen;
  const bids = moves.filter((move) => move.type === 'bid');
  const pass = moves.find((move) => move.type === 'pass');
  if (!pass && bids.length === 0) return nothing;
  return html`<div class="calls ${bids.length > 8 ? 'many' : ''}">
    ${pass ? drawMove(screen, pass, 'pass', words.move(pass).replace(/\.$/, '')) : nothing}
    <span class="caption" aria-hidden="true">${words.labels.bid}</span>
    ${bids.map((move) => drawMove(screen, move, 'chip', move.amount))}
  </div>`;
}
