import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { animal } from '../../art/animal.js';
import { icon } from '../../art/icon.js';
import { cssVars } from '../../base/css-vars.js';
import type { Place } from '../scene.js';
import { percent } from '../words/words.js';
import { drawMove } from './buttons.js';
import { drawCard, drawFace, drawToucan } from './card.js';
import { numbered, type Screen } from './screen.js';

/** A player's portrait, name, marks and the backs of the cards in their hand. */
export function drawPlayer({ scene, words }: Screen, place: Place): TemplateResult {
  const { labels } = words;
  const { seat, continent, toucans, passed, eliminated, resigned } = place.player;
  const { bid } = scene.view;
  const name = words.name(seat);
  const toucanCount = `${toucans} ${words.piece('toucan', toucans)}`;
  const bidBubble = html`<span class="bubble bid"><span class="spoken">${labels.bid} </span>${bid?.amount}</span>`;

  return html`<div class="player ${place.isToAct ? 'to-act' : ''} ${eliminated ? 'out' : ''}">
    <span class="label"><bdi class="name" part="name" title=${name}>${name}</bdi><slot name="badge-${seat}"></slot></span>
    <span class="portrait" part="portrait">
      <span class="picture"><slot name="portrait-${seat}">${animal(continent)}</slot></span>
      ${toucans > 0 ? html`<span class="toucans" role="img" aria-label=${toucanCount}>${numbered(toucans).map(drawToucan)}</span>` : nothing}
      ${bid?.seat === seat && !passed ? keyed(bid.amount, bidBubble) : nothing}
      ${passed && !eliminated && scene.view.phase === 'auction' ? html`<span class="bubble">${labels.passed}</span>` : nothing}
      ${place.timedOut ? html`<span class="late" role="img" aria-label=${labels.timedOut} title=${labels.timedOut}>${icon('clock')}</span>` : nothing}
    </span>
    <span class="tags">
      ${place.marks.map((mark) => html`<span class="tag ${mark}">${labels[mark]}</span>`)}
      ${
        eliminated
          ? html`<span class="tag">${resigned ? labels.resigned : labels.out}</span>`
          : html`<span class="held" role="img" aria-label=${labels.holding(place.held)}>${numbered(
              place.held,
            ).map(
              (number) =>
                html`<i class="art" data-card="hand ${seat} ${number}" data-from="[data-seat='${seat}'] .fan"></i>`,
            )}</span>`
      }
    </span>
  </div>`;
}

/** The cards in front of a player, with a button over them if the top one may be turned over. */
export function drawStack(screen: Screen, { player: { seat, continent }, stack }: Place): TemplateResult {
  const { scene, words, chances } = screen;
  const { labels } = words;
  const reveal = scene.moves.find((move) => move.type === 'reveal' && move.target === seat);
  const faces = stack.map(({ face }) => (face ? words.piece(face) : labels.hiddenCard)).reverse();
  const lastTurned = stack.findIndex((card) => card.revealed);
  const { outcome = 'underway', reveals = [] } = scene.expedition ?? {};
  const deciding = outcome !== 'underway' && reveals.at(-1)?.owner === seat ? lastTurned : -1;
  const isOwn = seat === scene.view.viewer;
  const origin = isOwn ? '.hand' : `[data-seat='${seat}'] .portrait`;
  const risk = isOwn ? null : (chances?.nightRisk[seat] ?? null);
  const riskLabel = labels.risk(words.piece('night'), percent(risk ?? 0));

  return html`<div class="stack" part="stack" ${cssVars({ '--_cards': stack.length })}>
    <span class="fan" role="img" aria-label=${labels.stack(words.name(seat), faces.join(', '))}>${stack.map(
      ({ face, revealed }, position) => html`<span
        class="slot ${position === lastTurned ? 'turned' : ''} ${position === deciding ? 'deciding' : ''}"
        data-card="stack ${seat} ${position}"
        data-from=${origin}
      >${drawCard(continent, face, revealed)}</span>`,
    )}</span>
    ${reveal ? drawMove(screen, reveal, 'reveal', nothing) : nothing}
    ${
      risk === null
        ? nothing
        : html`<span class="risk" part="risk" role="img" aria-label=${riskLabel} title=${riskLabel}>${drawFace('night')}${percent(risk)}</span>`
    }
  </div>`;
}
