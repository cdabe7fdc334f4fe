import { defineFlow } from './shape.js';

const failure = { guard: 'metNight', actions: 'startPenalty', target: '#blindPick' } as const;
const success = { guard: 'bidIsMet', actions: 'awardToucan', target: '#success' } as const;
const nextRound = { actions: 'startRound', target: '#placement' } as const;

/** The whole game. `chart/machine.ts` mounts it in xstate, and `apply.ts` walks it directly. */
export const flow = /* @__PURE__ */ defineFlow({
  id: 'gringo',
  description: 'Bluff with Days and Nights, and bet on how many Days you can find.',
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
      always: [
        { guard: 'resignedBidWins', actions: 'abandonRound', target: '#placement' },
        { guard: 'nobodyCanRaise', actions: 'startExpedition', target: '#ownCards' },
      ],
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
          always: [
            { guard: 'travellerChooses', actions: 'startPenalty', target: '#ownChoice' },
            failure,
            success,
            { guard: 'ownCardsAreUp', target: '#otherStacks' },
          ],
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
          description: "An opponent picks one from their shuffled hand: in Skull, the Night's owner.",
          on: { discard: { guard: 'mayPick', actions: 'losePickedCard', target: '#cardGone' } },
        },
        ownChoice: {
          id: 'ownChoice',
          description: 'In Skull, after their own Night, they choose it.',
          on: { discard: { guard: 'mayChoose', actions: 'loseChosenCard', target: '#cardGone' } },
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
      always: [{ guard: 'onePlayerLeft', actions: 'winAsLastPlayer', target: '#victory' }, nextRound],
    },
    victory: {
      id: 'victory',
      description: 'Two Toucans win, and so does the last player left.',
      type: 'final',
    },
  },
});
