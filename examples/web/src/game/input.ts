import { type RefObject, useEffect, useRef } from 'react';

const DOUBLE_TAP_MS = 350;
const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * Makes the `data-action` controls inside an element safe and quick to use. The second half of a double click,
 * and a held key, do nothing, even if the first has put another control under them. Arrow keys go from one
 * control to the next, and focus that was lost with a control that left moves to the first of the new ones.
 */
export function useActionControls(): RefObject<HTMLElement | null> {
  const area = useRef<HTMLElement>(null);

  useEffect(() => {
    if (document.activeElement === document.body) controlsIn(area.current)[0]?.focus({ preventScroll: true });
  });

  useEffect(() => {
    const life = new AbortController();
    let lastClick = Number.NEGATIVE_INFINITY;
    const onClick = (event: MouseEvent): void => {
      const isDoubleTap =
        (event as PointerEvent).pointerType === 'touch' && event.timeStamp - lastClick < DOUBLE_TAP_MS;
      lastClick = event.timeStamp;
      if (event.detail > 1 || isDoubleTap) event.stopPropagation();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      const step = STEPS[event.key];
      const controls = controlsIn(area.current);
      const index = controls.indexOf(event.target as HTMLElement);
      if (!step || index < 0) return;
      event.preventDefault();
      controls.at((index + step) % controls.length)?.focus();
    };
    area.current?.addEventListener('click', onClick, { capture: true, signal: life.signal });
    area.current?.addEventListener('keydown', onKey, { signal: life.signal });
    return () => life.abort();
  }, []);

  return area;
}

function controlsIn(area: HTMLElement | null): HTMLElement[] {
  return [...(area?.querySelectorAll<HTMLElement>('[data-action]') ?? [])];
}
