import type { Named, WholeCatalogue } from '../catalogue.js';
import { acts, type Nouns, possessive } from './grammar.js';

export function englishPrompts({ day }: Nouns): WholeCatalogue['prompts'] {
  return {
    placement: ({ seat, mayPlace, bids }, who) =>
      `${turnOf(who(seat))}: ${[mayPlace && 'place a card', bids && bidRange(bids)].filter(Boolean).join(', or ')}.`,
    auction: ({ seat, bids }, who) => `${turnOf(who(seat))}: ${bidRange(bids)}, or pass.`,
    expedition: ({ seat, amount, found, ownFirst }, who) =>
      `${turnOf(who(seat))}: turn over ${ownFirst ? `${possessive(who(seat), true)} top card` : 'the top card of another stack'}. ${day.bare(2)} found: ${found} of ${amount}.`,
    blindPick({ seats, traveller }, who) {
      // The reader comes first, so that "You" starts the sentence.
      const pickers = seats.map(who).sort((a, b) => Number(b.you ?? false) - Number(a.you ?? false));
      const names = pickers.map(({ name, you }) => (you ? 'You' : name));
      const last = names.pop();
      return `${names.length > 0 ? `${names.join(', ')} or ` : ''}${last} must pick one of ${possessive(who(traveller))} cards, blind.`;
    },
    ownChoice: ({ seat }, who) => `${turnOf(who(seat))}: choose a card to give up.`,
    victory: ({ seat }, who) => `${acts(who(seat), 'has', 'have')} won the game.`,
  };
}

function turnOf({ name, you }: Named): string {
  return you ? 'Your turn' : `${name}'s turn`;
}

function bidRange([least, most]: readonly [number, number]): string {
  return least === most ? `bid ${least}` : `bid ${least} to ${most}`;
}
