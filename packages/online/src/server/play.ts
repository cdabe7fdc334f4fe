import { type Played, type PlayOptions, Sitting } from './sitting.js';
import type { Draft } from './stored-game.js';

/** Each table that is at rest, by the steps of its game. It goes with that version, and spares the next move a replay. */
const atRest = new WeakMap<Draft['steps'], Sitting>();

/** Puts a stored game on a table, and lets the time-out, the action and the bots happen. */
export async function play(game: Draft, options: PlayOptions): Promise<Played> {
  const kept = options.hasRunOut ? undefined : atRest.get(game.steps);
  atRest.delete(game.steps);
  const sitting = kept ?? new Sitting(game, options);
  const played = await sitting.play(game, options);
  if (played.turn === 'same' || played.turn === 'new') atRest.set(played.draft.steps, sitting);
  return played;
}
