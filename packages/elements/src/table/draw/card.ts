import type { Continent, Face } from '@gringo/core';
import { html, nothing, type TemplateResult } from 'lit';
import { animal } from '../../art/animal.js';
import { cardFace } from '../../art/card-face.js';
import { toucan } from '../../art/toucan.js';

/** A card, which turns when `isUp` changes. One that is face down shows its face in a corner, if that is known. */
export function drawCard(continent: Continent, face: Face | null, isUp: boolean): TemplateResult {
  return html`<span class="card ${continent} ${isUp ? 'up' : 'down'}" part="card">
    <span class="back art">${animal(continent)}</span>
    <span class="front">${face && isUp ? drawFace(face) : nothing}</span>
    ${face && !isUp ? html`<span class="peek">${drawFace(face)}</span>` : nothing}
  </span>`;
}

export function drawFace(face: Face): TemplateResult {
  return html`<span class="face art ${face}">${cardFace(face)}</span>`;
}

export function drawToucan(): TemplateResult {
  return html`<span class="toucan art" part="toucan">${toucan}</span>`;
}
