import { defineFlow } from './shape.js';

const failure = { guard: 'metNight', actions: 'startPenalty', target: '#blindPick' } as const;
const success = { guard: 'bidIsMet', actions: 'awardToucan', target: '#success' } as const;
const nextRound = { actions: 'startRound', target: '#placement' } as const;

/** The whole game. `chart/mount.ts` mounts it in xstate, and `apply.ts` walks it directly. */
export const flow = /* @__PURE__ */ defineFlow({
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
      on: {
        place: { guard: 'mayPlace', actions: 'placeCard' },
        bid: { guard: 'mayOpenAuction', actions: 'makeBid', target: '#auction' },
      },
    },
    auction: {
      id: 'auction',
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
          on: { discard: { guard: 'mayPick', actions: 'losePickedCard', target: '#cardGone' } },
        },
        ownChoice: {
          id: 'ownChoice',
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
});

/** What the chart says of each state. It stands apart so that a program of pure rules does not bundle it. */
export const DESCRIPTIONS: Readonly<Record<StateId | 'gringo', string>> = {
  gringo: 'Bluff with Days and Nights, and bet on how many Days you can find.',
  placement: 'In turn, each player places a card face down or, with one down, opens the auction.',
  auction: 'In turn, each player bids higher or passes. A bid is a number of cards to turn over.',
  expedition: 'The highest bidder turns over that many cards. A Night means failure.',
  ownCards: 'Their own cards come first, from the top.',
  otherStacks: 'Then they choose top cards from the other stacks.',
  success: 'Every card was a Day: they earn a Toucan.',
  penalty: 'The failed traveller loses a card.',
  blindPick: "An opponent picks one from their shuffled hand: in Skull, the Night's owner.",
  ownChoice: 'In Skull, a traveller who met their own Night chooses which card to give up.',
  cardGone: 'Only the traveller learns which card is gone.',
  elimination: 'A player with no cards left is out of the game.',
  victory: 'Two Toucans win, and so does the last player left.',
};

export type StateId = typeof flow.initial;
