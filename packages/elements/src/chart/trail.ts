import type { GameEvent, View } from '@gringo/core';
import type { Shown } from '../on-screen.js';

/** The last move or resignation, and the way that it took through the chart. */
export interface Trail {
  /** Its name in the flow, or `null` before the first move. */
  readonly cause: string | null;
  /** The states that it led through. The one that it was made in is first, and the one to light is last. */
  readonly states: readonly string[];
  /** Whether a resignation itself sent the game to the last of those states, from wherever it was. */
  readonly hasJumped: boolean;
}

/** The event that each move, and a resignation, is first told by. */
const CAUSES: Partial<Record<GameEvent['type'], string>> = {
  cardPlaced: 'place',
  bidMade: 'bid',
  passed: 'pass',
  cardRevealed: 'reveal',
  cardLost: 'discard',
  playerResigned: 'resign',
};

/** The events that show that the game has been in a state. */
const STATES_REACHED: Partial<Record<GameEvent['type'], string>> = {
  bidMade: 'auction',
  auctionWon: 'ownCards',
  expeditionSucceeded: 'success',
  cardLost: 'cardGone',
  playerEliminated: 'elimination',
};

/** Reads the trail from a viewer's events. It needs no running machine, so a remote player has it too. */
export function trailOf({ snapshot: { view, events }, showsOutcome }: Shown): Trail {
  const index = events.findLastIndex(({ type }) => type in CAUSES);
  const first = events[index];
  if (!first) return { cause: null, states: [restingState(view)], hasJumped: false };

  const roundStart = events.findLastIndex(({ type }, at) => at < index && type === 'roundStarted');
  const earlier = new Set(events.slice(roundStart + 1, index).map(({ type }) => type));
  const cause = CAUSES[first.type] ?? null;
  const end = restingState(view);
  const hadTraveller = earlier.has('auctionWon');
  if (cause === 'resign' && (hadTraveller || end === 'victory')) {
    return { cause, states: [end], hasJumped: end === 'victory' || end === 'placement' };
  }

  const reached = events.slice(index).flatMap(({ type }) => STATES_REACHED[type] ?? []);
  // While a table still shows how a round ended, the chart stays in the state that ended it.
  const isHeld = showsOutcome && end === 'placement' && reached.length > 0;
  const states = [originOf(first, earlier), ...reached, ...(isHeld ? [] : [end])];
  return { cause, states: states.filter((id, at) => id !== states[at - 1]), hasJumped: false };
}

/** Whether the trail went straight from one state to the other. */
export function leads({ states }: Trail, source: string, target: string): boolean {
  return states.some((id, at) => id === source && states[at + 1] === target);
}

/** The state that a move was made in. `earlier` has the events of its round before it. */
function originOf(event: GameEvent, earlier: ReadonlySet<GameEvent['type']>): string {
  switch (event.type) {
    case 'cardRevealed':
      return event.owner === event.seat ? 'ownCards' : 'otherStacks';
    case 'cardLost':
      return event.picker === event.seat ? 'ownChoice' : 'blindPick';
    default:
      return earlier.has('bidMade') ? 'auction' : 'placement';
  }
}

/** The innermost state that the game waits in. */
function restingState({ phase, expedition, players, toAct }: View): string {
  const traveller = expedition?.seat ?? -1;
  if (phase === 'penalty') return toAct.includes(traveller) ? 'ownChoice' : 'blindPick';
  if (phase !== 'expedition') return phase;
  return players[traveller]?.stack.every(({ revealed }) => revealed) ? 'otherStacks' : 'ownCards';
}
