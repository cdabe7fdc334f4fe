import { eventsFor, type Seat, viewFor } from '@gringo/core';
import { actionToldBy } from '@gringo/core/internal';
import { drawTable, prompt, tell } from './draw.js';
import { printJson } from './printable.js';
import { openGame } from './saved-game.js';
import type { Language } from './words.js';

export interface ReplayFlags {
  readonly as?: Seat | 'spectator';
  readonly json?: boolean;
  readonly lang: Language;
}

export async function replayFile(
  path: string,
  { as: viewer = 'spectator', json, lang }: ReplayFlags,
): Promise<void> {
  const game = await openGame(path);
  const view = viewFor(game.state, viewer);
  const events = eventsFor(game.events, viewer);
  if (json) return printJson({ view, events });

  let moveNumber = 0;
  const story = events.map((event) => {
    const action = actionToldBy(event);
    // A resignation is no move, so it gets no number.
    const label = action && action.type !== 'resign' ? `${++moveNumber}.` : '';
    return `${label.padStart(5)} ${tell(event, view, lang)}`;
  });
  console.log([...story, '', ...drawTable(view, lang), prompt(view, lang)].join('\n'));
}
