import type { Continent, Face } from '@gringo/core';
import { html, type TemplateResult } from 'lit';
import { animal } from '../../art/animal.js';
import { cardFace } from '../../art/card-face.js';
import { toucan } from '../../art/toucan.js';

/** A card on the table, which turns when `isUp` changes. Face down, it shows its face in a corner if that is known. */
export function drawCard(continent: Continent, face: Face | null, isUp: boolean): TemplateResult {
  const sides = [html`<span class="back art">${animal(continent)}</span>`, face && drawFace(face)];
  return html`<span class="card ${continent} ${isUp ? 'up' : 'down'}" part="card">${sides}</span>`;
}

/** A card in the viewer's hand. It never turns, so it needs no back. */
export function drawHeldCard(face: Face): TemplateResult {
  return html`<span class="card up" part="card">${drawFace(face)}</span>`;
}

export function drawFace(face: Face): TemplateResult {
  return html`<span class="face art ${face}">${cardFace(face)}</span>`;
}

export function drawToucan(): TemplateResult {
  return html`<span class="toucan art" part="toucan">${toucan}</span>`;
}
