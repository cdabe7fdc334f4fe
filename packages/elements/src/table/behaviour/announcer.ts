import type { GameEvent } from '@gringo/core';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** After a skip over many moves, only this many events are read out. */
const MOST_EVENTS = 8;

/** The table's one live region. It tells each change once, and then the prompt if someone here must act. */
export class Announcer {
  #count = 0;
  #text = '';
  #prompt: string | undefined;
  #hint = '';
  #isNewGame = false;

  /** A game that takes another's place is told. The first one is not, as nobody asked for it. */
  open({ round, winner }: Scene): void {
    this.#isNewGame = this.#prompt !== undefined && round === 1 && !winner;
  }

  update(news: readonly GameEvent[], scene: Scene, words: Words, hint: string): void {
    const prompt = scene.moves.length > 0 || scene.waitingFor !== undefined ? words.prompt() : '';
    const opening = this.#isNewGame && words.labels.newGame;
    const isNewPrompt = this.#isNewGame || (this.#prompt !== undefined && prompt !== this.#prompt);
    const isNewHint = hint !== this.#hint;
    this.#prompt = prompt;
    this.#hint = hint;
    this.#isNewGame = false;
    // The tally also makes one Day sound different from the next, which a screen reader might drop as a repeat.
    const tally = news.at(-1)?.type === 'cardRevealed' ? `${words.tally().join(': ')}.` : '';
    const off = news.at(-1)?.type === 'roundStarted' && scene.isExpeditionOff && words.labels.expeditionOff;
    const parts = [
      opening,
      words.spoken(news.slice(-MOST_EVENTS)),
      off,
      tally,
      isNewPrompt && prompt,
      isNewHint && hint,
    ];
    const text = parts.filter(Boolean).join(' ');
    if (!text) return;
    this.#text = text;
    this.#count++;
  }

  draw(): TemplateResult {
    return html`<div class="spoken" aria-live="polite">${keyed(this.#count, html`<p>${this.#text}</p>`)}</div>`;
  }
}
