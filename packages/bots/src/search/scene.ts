import type { Seat, View } from '@gringo/core';
import { countNights } from '../choices.js';
import { type Act, type Conduct, cardsAtStart, cardsLost, type Round, toucansEarned } from '../history.js';
import type { Moment } from './traits.js';

/** What everyone knew of each seat as a round began. */
export type Scene = readonly {
  readonly cards: number;
  readonly isNearWin: boolean;
  /** How much one of their cards scares someone who counts the Nights turned over. A stranger's is 1. */
  readonly scare: number;
}[];

/** Someone who counts Nights starts from this share, and gives that guess the weight of this many cards. */
const FIRST_GUESS = { share: 0.28, cards: 3.5 };

export function sceneOf(index: number, rounds: readonly Round[], { players, rules }: View): Scene {
  const [earlier, since] = [rounds.slice(0, index), rounds.slice(index)];
  return players.map((player) => {
    const { seat } = player;
    const round = rounds[index] as Round;
    const isIn = (round.conduct[seat] as Conduct).placed > 0 || !player.eliminated;
    const shown = earlier.flatMap(({ conduct }) => (conduct[seat] as Conduct).shown);
    const share =
      (countNights(shown) + FIRST_GUESS.share * FIRST_GUESS.cards) / (shown.length + FIRST_GUESS.cards);
    return {
      cards: isIn ? cardsAtStart(player, rounds, rules) - cardsLost(seat, earlier) : 0,
      isNearWin: isIn && player.toucans - toucansEarned(seat, since) === rules.toucansToWin - 1,
      scare: Math.log(1 - share) / Math.log(1 - FIRST_GUESS.share),
    };
  });
}

export function momentOf(
  scene: Scene,
  seat: Seat,
  {
    standingBid,
    bidder,
    tableCards,
    ownCards,
  }: Pick<Act, 'standingBid' | 'bidder' | 'tableCards' | 'ownCards'>,
): Moment {
  const rivals = scene.filter(({ cards }, other) => other !== seat && cards > 0);
  const { cards, isNearWin } = scene[seat] as Scene[number];
  return {
    standingBid,
    tableCards,
    ownCards,
    handCards: Math.max(0, cards - ownCards),
    selfNearWin: isNearWin,
    rivalNearWin: rivals.some((rival) => rival.isNearWin),
    bidderNearWin: bidder !== undefined && scene[bidder]?.isNearWin === true,
    scares: rivals.map(({ scare }) => scare).sort((a, b) => a - b),
  };
}
