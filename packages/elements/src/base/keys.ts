// A key that an element uses stays inside it, or a deck of slides around it would turn too. All others are the page's.

const PRESSING = /^( |Enter)$/;
const MOVING = /^(Arrow|Page|Home|End)/;

const used = new WeakSet<Event>();

/** Takes a key for the element: neither the browser nor the page acts on it. */
export function useKey(event: KeyboardEvent): void {
  event.preventDefault();
  used.add(event);
}

/** Keeps from the page each key that was used, or that one of the browser's own controls in `root` acts on. */
export function keepUsedKeys(root: Node): void {
  const held = new Set<string>();
  root.addEventListener('keydown', (event) => {
    const { key, target } = event as KeyboardEvent;
    const isKept = used.has(event) || (root.contains(target as Node) && actsOn(target as Element, key));
    if (!isKept) return void held.delete(key);
    held.add(key);
    event.stopPropagation();
  });
  // Some decks turn when the key comes up.
  for (const type of ['keypress', 'keyup']) {
    root.addEventListener(type, (event) => held.has((event as KeyboardEvent).key) && event.stopPropagation());
  }
}

function actsOn(control: Element, key: string): boolean {
  if (!control.matches(':focus')) return false;
  if (PRESSING.test(key)) return control.matches('button, summary, select');
  return MOVING.test(key) && control.matches('input, select, [part~=log] [tabindex]');
}

/** Whether any of the element is in the window. Keys are not for what has been scrolled away. */
export function isInSight(element: Element): boolean {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  const { innerWidth = 0, innerHeight = 0 } = element.ownerDocument.defaultView ?? {};
  return bottom >= 0 && right >= 0 && top < innerHeight && left < innerWidth;
}
