import type { ReactiveController, ReactiveElement } from 'lit';
import { ancestry } from '../base/ancestry.js';
import { watchLanguages } from './registry.js';

/** Draws an element again when the `lang` on or around it changes, or a language is defined. */
export class LangWatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  #stop: (() => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const redraw = (): void => this.#host.requestUpdate();
    const observer = new MutationObserver(redraw);
    for (const element of ancestry(this.#host)) observer.observe(element, { attributeFilter: ['lang'] });
    const stopWatching = watchLanguages(redraw);
    this.#stop = () => {
      observer.disconnect();
      stopWatching();
    };
    redraw();
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}

export function langOf(element: Element): string {
  const nearest = ancestry(element).find((each) => each.getAttribute('lang'));
  return nearest?.getAttribute('lang') ?? '';
}
