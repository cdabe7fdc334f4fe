import { type ElementPart, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { guardPresses } from './second-tap.js';

class Guarded extends Directive {
  #isNew = true;

  render(_pace: number): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [pace]: [number]): typeof nothing {
    if (this.#isNew) guardPresses(element, pace);
    this.#isNew = false;
    return nothing;
  }
}

/** Keeps a second tap off an element when it is first drawn. */
export const guarded = directive(Guarded);
