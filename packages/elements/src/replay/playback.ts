import type { ReactiveController, ReactiveElement } from 'lit';
import type { Position } from './saved-game.js';

const MOVE_MS = 1200;
const OUTCOME_MS = 3000;
/** About 200 words a minute. */
const MS_FOR_A_LETTER = 50;

/** Steps a replay on by itself, until it is paused, reaches the end, gets another game or leaves the page. */
export class Playback implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #stepOn: () => void;
  #state:
    | { readonly name: 'paused' | 'starting' }
    | { readonly name: 'waiting'; readonly at: Position; readonly timer: ReturnType<typeof setTimeout> } = {
    name: 'paused',
  };

  constructor(host: ReactiveElement, stepOn: () => void) {
    this.#host = host;
    this.#stepOn = stepOn;
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.#state.name !== 'paused';
  }

  play(): void {
    this.#enter('starting');
  }

  pause(): void {
    this.#enter('paused');
  }

  /** Call it before each update. A position stays for as long as it takes to read its note. */
  update(position: Position | undefined, note: string, pace: number): void {
    const state = this.#state;
    const last = state.name === 'waiting' ? state.at : undefined;
    if (state.name === 'paused' || (last && last === position)) return;
    const isSameGame = !last || last.game === position?.game;
    this.pause();
    if (!position || !isSameGame || position.move === position.game.record.moves.length) return;
    const ms = (position.showsOutcome ? OUTCOME_MS : MOVE_MS) + MS_FOR_A_LETTER * note.length;
    this.#state = { name: 'waiting', at: position, timer: setTimeout(this.#stepOn, ms * pace) };
  }

  hostDisconnected(): void {
    this.pause();
  }

  #enter(name: 'paused' | 'starting'): void {
    if (this.#state.name === 'waiting') clearTimeout(this.#state.timer);
    this.#state = { name };
    this.#host.requestUpdate();
  }
}
