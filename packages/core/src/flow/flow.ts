import type { Flow } from './shape.js';

const failure = { guard: 'metNight', actions: 'startPenalty', target: '#blindPick' } as const;
const success = { guard: 'bidIsMet', actions: 'awardToucan', target: '#success' } as const;
const nextRound = { actions: 'startRound', target: '#placement' } as const;

/** The whole game. `chart/machine.ts` runs it in xstate, and `apply.ts` walks it directly. */
export const flow = {
  id: 'gringo',
  initial: 'placement',
  on: {
    resign: [
      { guard: 'lastRivalResigns', actions: ['leaveGame', 'winByResignation'], target: '#victory' },
      { guard: 'travellerResigns', actions: ['leaveGame', 'abandonRound'], target: '#placement' },
      { guard: 'mayResign', actions: ['leaveGame'] },
    ],
  },
  states: {
    placement: {
      id: 'placement',
      tags: ['playerInTurn'],
      on: {
        place: { guard: 'mayPlace', actions: 'placeCard' },
        bid: { guard: 'mayOpenAuction', actions: 'makeBid', target: '#auction' },
      },
    },
    auction: {
      id: 'auction',
      tags: ['playerInTurn'],
      on: {
        bid: { guard: 'mayBid', actions: 'makeBid' },
        pass: { guard: 'mayPass', actions: 'leaveAuction' },
      },
      always: [
        { guard: 'resignedBidWins', actions: 'abandonRound', target: '#placement' },
        { guard: 'nobodyCanRaise', actions: 'startExpedition', target: '#ownCards' },
      ],
    },
    expedition: {
      id: 'expedition',
      initial: 'ownCards',
      states: {
        ownCards: {
          id: 'ownCards',
          tags: ['traveller'],
          on: { reveal: { guard: 'mayRevealOwn', actions: 'turnCard' } },
          always: [
            { guard: 'travellerChooses', actions: 'startPenalty', target: '#ownChoice' },
            failure,
            success,
            { guard: 'ownCardsAreUp', target: '#otherStacks' },
          ],
        },
        otherStacks: {
          id: 'otherStacks',
          tags: ['traveller'],
          on: { reveal: { guard: 'mayRevealOther', actions: 'turnCard' } },
          always: [failure, success],
        },
        success: {
          id: 'success',
          always: [{ guard: 'enoughToucans', actions: 'winByToucans', target: '#victory' }, nextRound],
        },
      },
    },
    penalty: {
      id: 'penalty',
      initial: 'blindPick',
      states: {
        blindPick: {
          id: 'blindPick',
          tags: ['opponent'],
          on: { discard: { guard: 'mayPick', actions: 'losePickedCard', target: '#cardGone' } },
        },
        ownChoice: {
          id: 'ownChoice',
          tags: ['traveller'],
          on: { discard: { guard: 'mayChoose', actions: 'loseChosenCard', target: '#cardGone' } },
        },
        cardGone: {
          id: 'cardGone',
          always: [{ guard: 'noCardsLeft', actions: 'eliminate', target: '#elimination' }, nextRound],
        },
      },
    },
    elimination: {
      id: 'elimination',
      always: [{ guard: 'onePlayerLeft', actions: 'winAsLastPlayer', target: '#victory' }, nextRound],
    },
    victory: {
      id: 'victory',
      type: 'final',
    },
  },
} as const satisfies Flow;
