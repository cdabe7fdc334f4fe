// The rule for a second tap: a press that comes soon after a change of screen was meant for the old screen, wherever
// the first one landed. So new controls are `aria-disabled` for a moment, and what is marked so takes no press.

/** About as long as a double click. */
export const GUARD_MS = 400;

/**
 * Keeps the second half of a double tap from pressing anything on a screen or a dialog of your own that has just
 * appeared, as the elements do for their controls. For 400 ms the element is `aria-disabled` and takes no press.
 *
 * @param pace - Multiplies that time, as an element's `pace` does.
 * @returns A function that ends the guard early.
 * @example
 * ```ts
 * import { guardPresses } from 'gringo/elements/table';
 *
 * const question = document.createElement('dialog');
 * document.body.append(question);
 * question.showModal();
 * guardPresses(question);
 * ```
 */
export function guardPresses(element: Element, pace = 1): () => void {
  if (pace === 0) return () => {};
  const stopRefusing = refuseDisabledPresses(element);
  const unlock = (): void => element.removeAttribute('aria-disabled');
  element.setAttribute('aria-disabled', 'true');
  // A press that began just before the end may be let go after it.
  const timers = [setTimeout(unlock, GUARD_MS * pace), setTimeout(stopRefusing, 2 * GUARD_MS * pace)];
  return () => {
    timers.forEach(clearTimeout);
    unlock();
    stopRefusing();
  };
}

/** Swallows each press that begins or ends on something `aria-disabled` inside `root`, and a held Enter's repeats. */
export function refuseDisabledPresses(root: Node): () => void {
  let beganDisabled = false;
  const isDisabled = (event: Event): boolean =>
    event
      .composedPath()
      .some((node) => (node as Element).matches?.('[aria-disabled=true]') && root.contains(node as Node));

  const listeners = Object.entries<(event: Event) => void>({
    pointerdown(event) {
      beganDisabled = isDisabled(event);
    },
    keydown(event) {
      const { key, repeat, target } = event as KeyboardEvent;
      if (!repeat) beganDisabled = key === ' ' && isDisabled(event);
      else if (key === 'Enter' && (target as Element).matches('button, a')) event.preventDefault();
    },
    click(event) {
      // A script's click has no beginning.
      const isRefused = isDisabled(event) || (beganDisabled && event.isTrusted);
      beganDisabled = false;
      if (!isRefused) return;
      event.preventDefault();
      event.stopPropagation();
    },
  });
  for (const [type, listener] of listeners) root.addEventListener(type, listener, true);
  return () => {
    for (const [type, listener] of listeners) root.removeEventListener(type, listener, true);
  };
}
