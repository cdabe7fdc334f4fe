import type { Move } from './move.js';
import type { checks, effects, facts, plays } from './wiring.js';

/** A move that a state accepts. Without a target, the game stays in that state. */
export interface MoveTransition {
  readonly guard: keyof typeof checks;
  readonly actions: keyof typeof plays;
  readonly target?: `#${string}`;
}

/** A way on that needs no move. The first whose guard holds is taken. */
export interface AutomaticTransition {
  readonly guard?: keyof typeof facts;
  readonly actions?: keyof typeof effects;
  readonly target: `#${string}`;
}

/** The part of xstate's config that both the chart and `applyMove` run. Only leaves have transitions. */
export interface FlowState {
  readonly id: string;
  readonly description: string;
  readonly type?: 'final';
  readonly initial?: string;
  readonly states?: Readonly<Record<string, FlowState>>;
  readonly on?: { readonly [Type in Move['type']]?: MoveTransition };
  readonly always?: readonly AutomaticTransition[];
}

const failure = { guard: 'metNight', actions: 'turnBack', target: '#blindPick' } as const;
const success = { guard: 'bidIsMet', actions: 'awardToucan', target: '#success' } as const;
const nextRound = { actions: 'startRound', target: '#placement' } as const;

/** The whole game. `machine.ts` mounts it in xstate, and `game.ts` walks it directly. */
export const flow = {
  id: 'gringo',
  description: 'Bluff with Days and Nights, and bet on how many Days you can find.',
  initial: 'placement',
  states: {
    placement: {
      id: 'placement',
      description: 'In turn, each player places a card face down or, with one down, opens the auction.',
      on: {
        place: { guard: 'mayPlace', actions: 'placeCard' },
        bid: { guard: 'mayOpenAuction', actions: 'makeBid', target: '#auction' },
      },
    },
    auction: {
      id: 'auction',
      description: 'In turn, each player bids higher or passes. A bid is a number of cards to turn over.',
      on: {
        bid: { guard: 'mayBid', actions: 'makeBid' },
        pass: { guard: 'mayPass', actions: 'leaveAuction' },
      },
      always: [{ guard: 'nobodyCanRaise', actions: 'setOut', target: '#ownCards' }],
    },
    expedition: {
      id: 'expedition',
      description: 'The highest bidder turns over that many cards. A Night means failure.',
      initial: 'ownCards',
      states: {
        ownCards: {
          id: 'ownCards',
          description: 'Their own cards come first, from the top.',
          on: { reveal: { guard: 'mayRevealOwn', actions: 'turnCard' } },
          always: [failure, success, { guard: 'ownCardsAreUp', target: '#otherStacks' }],
        },
        otherStacks: {
          id: 'otherStacks',
          description: 'Then they choose top cards from the other stacks.',
          on: { reveal: { guard: 'mayRevealOther', actions: 'turnCard' } },
          always: [failure, success],
        },
        success: {
          id: 'success',
          description: 'Every card was a Day: they earn a Toucan.',
          always: [{ guard: 'enoughToucans', actions: 'winByToucans', target: '#victory' }, nextRound],
        },
      },
    },
    penalty: {
      id: 'penalty',
      description: 'The failed traveller loses a card.',
      initial: 'blindPick',
      states: {
        blindPick: {
          id: 'blindPick',
          description: 'Any opponent picks one from their shuffled hand.',
          on: { discard: { guard: 'mayPick', actions: 'loseCard', target: '#cardGone' } },
        },
        cardGone: {
          id: 'cardGone',
          description: 'Only the traveller learns which card is gone.',
          always: [{ guard: 'noCardsLeft', actions: 'eliminate', target: '#elimination' }, nextRound],
        },
      },
    },
    elimination: {
      id: 'elimination',
      description: 'A player with no cards left is out of the game.',
      always: [{ guard: 'onePlayerLeft', actions: 'winByStaying', target: '#victory' }, nextRound],
    },
    victory: {
      id: 'victory',
      description: 'Two Toucans win, and so does the last player left.',
      type: 'final',
    },
  },
} as const satisfies FlowState;
