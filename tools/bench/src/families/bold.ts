// Players who count the Nights that they have seen, and bid straight up to a long shot.
import type { Bot, GameEvent } from '@gringo/core';
import {
  between,
  type Family,
  grant,
  hasTrap,
  isAfterAuction,
  leastFeared,
  oneOf,
  type Random,
  selfIn,
} from './family.js';

interface Boldness {
  /** The least chance of success at which it bids. */
  readonly nerve: number;
  readonly trap: number;
  readonly patience: number;
  readonly bluff: number;
  /** Whether a bluff goes as high as an honest bid would, or is the lowest bid. */
  readonly bluffsHigh: boolean;
  /** For how many cards seen its first guess counts, that one card in four is a Night. */
  readonly doubt: number;
}

/** The player whom the hard bot must beat four times in five. */
export const ONE_IN_FOUR: Boldness = {
  nerve: 0.25,
  trap: 0.25,
  patience: 0.1,
  bluff: 1 / 7,
  bluffsHigh: false,
  doubt: 1,
};

export const bold: Family = (genes, luck) =>
  boldBot(
    {
      nerve: between(genes, 0.15, 0.45),
      trap: between(genes, 0.1, 0.45),
      patience: between(genes, 0, 0.25),
      bluff: between(genes, 0.03, 0.3),
      bluffsHigh: genes() < 0.5,
      doubt: oneOf(genes, [0.5, 1, 2, 4, 8]),
    },
    luck,
  );

export function boldBot(style: Boldness, luck: Random): Bot {
  return ({ view, events }) => {
    const fearOf = (seat: number): number => shareOfNights(seat, events, style.doubt);
    if (isAfterAuction(view)) return leastFeared(view, fearOf, luck);
    const self = selfIn(view);
    const fears = view.players.flatMap(({ seat, stack }) =>
      seat === self.seat ? [] : stack.map(() => fearOf(seat)),
    );
    let [limit, odds] = [self.stack.length, 1];
    for (const fear of fears.sort((a, b) => a - b)) {
      odds *= 1 - fear;
      if (odds >= style.nerve) limit += 1;
    }
    return grant(view, {
      face: luck() < style.trap ? 'night' : 'day',
      waits: luck() < style.patience,
      limit: hasTrap(self) && luck() >= style.bluff ? 0 : limit,
      leaps: !hasTrap(self) || style.bluffsHigh,
    });
  };
}

function shareOfNights(seat: number, events: readonly GameEvent[], doubt: number): number {
  const faces = events.flatMap((event) =>
    event.type === 'cardRevealed' && event.owner === seat ? event.face : [],
  );
  return (faces.filter((face) => face === 'night').length + doubt / 4) / (faces.length + doubt);
}
