import { heuristicBot, randomBot, searchBot } from '@gringo/bots';
import { createGame, eventsFor, viewFor } from '@gringo/core';
import { seats } from '../../core/test/play.js';
import { act } from '../../core/test/variants.js';

export const quickSearch = (options) => searchBot({ iterations: 60, ...options });
export const makers = { randomBot, heuristicBot, searchBot: quickSearch };

/** The turn of whoever is to act after these moves and resignations. `game` is options, or a number of players. */
export function turnAfter(game, actions, viewer) {
  let state = createGame({ seed: 1, ...(typeof game === 'number' ? { players: game } : game) });
  const events = [];
  for (const action of actions) {
    const result = act(state, action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${result.error.message}`);
    state = result.state;
    events.push(...result.events);
  }
  const seat = viewer ?? viewFor(state, 'spectator').toAct[0];
  return { view: viewFor(state, seat), events: eventsFor(events, seat) };
}

/** How often bots with different seeds answer a turn with a move for which `holds` is true. */
export async function shareOf(holds, make, turn, count = 50) {
  const moves = await Promise.all(seats(count).map((seed) => make({ seed })(turn)));
  return moves.filter(holds).length / count;
}
