import type { WholeCatalogue } from '../catalogue.js';
import type { Nouns } from './grammar.js';

export function englishRules({ day, night, toucan }: Nouns): WholeCatalogue['rules'] {
  return {
    aim: ({ days, nights, toucansToWin }) =>
      `A full hand is ${day.counted(days)} and ${night.counted(nights)}. To win, earn ${toucan.counted(toucansToWin)} or be the last player left.`,
    placement: () =>
      'In turn, put a card face down on your stack. Once you have one down, you may open the auction instead.',
    auction: () =>
      `Bid how many cards you can turn over without meeting ${night.single}. In turn, everyone bids higher or passes.`,
    expedition: () =>
      `The highest bidder turns over that many: all their own first, then the top cards of other stacks. Finding only ${day.bare(2)} earns ${toucan.single}.`,
    penalty: ({ penalty }) =>
      `Meeting ${night.single} costs them a card, ${
        penalty === 'skull'
          ? `which the ${night.bare(1)}'s owner picks blind. After their own ${night.bare(1)}, they choose the card`
          : 'which an opponent picks blind'
      }. With no cards left, they are out.`,
    bluff: () =>
      `Your ${night.bare(1)} is a trap. Bid over it to look safe, and hope that someone outbids you.`,
  };
}
