import { guardPresses } from '@gringo/elements/table';
import { PACE } from '../game/pace.js';

let endGuard: (() => void) | undefined;

/** Call it when what is under the finger changes: for a moment the screen takes no press, as a table does. */
export function guardScreen(): void {
  const main = document.querySelector('main');
  endGuard?.();
  endGuard = main ? guardPresses(main, PACE) : undefined;
}
