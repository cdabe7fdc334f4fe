import type { Card } from '../../view/view.js';
import type { Named, WholeCatalogue } from '../catalogue.js';
import { acts, midSentence, type Nouns, possessive } from './grammar.js';

const OUTCOMES = {
  underway: 'Expedition',
  success: 'Last expedition, a success',
  failure: 'Last expedition, a failure',
};

/** The sentences about how a game stands. */
export function englishPosition(nouns: Nouns): Pick<WholeCatalogue, 'prompts' | 'table'> {
  const { day, night, toucan, card } = nouns;
  const cardOnTable = ({ face, revealed }: Card): string =>
    face ? `${nouns[face].bare(1)} (${revealed ? 'face up' : 'face down'})` : 'hidden';
  return {
    prompts: {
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
    },
    table: {
      heading: ({ round, phase, toucansToWin }) =>
        `Round ${round}, ${phase}. To win: ${toucan.counted(toucansToWin)}.`,
      player({ seat, toucans, handCount, stack, bid, passed, eliminated, resigned, toAct, hasWon }, who) {
        const facts = [
          eliminated && (resigned ? 'resigned' : 'out of the game'),
          toucan.counted(toucans),
          !eliminated && `${card.counted(handCount)} in hand`,
          stack.length > 0 && `stack from the bottom: ${stack.map(cardOnTable).join(', ')}`,
          bid !== null && `bid ${bid}`,
          passed && 'passed',
          toAct && 'to move',
          hasWon && 'the winner',
        ];
        return `${who(seat).name}${who(seat).you ? ' (you)' : ''}: ${facts.filter(Boolean).join('; ')}.`;
      },
      expedition({ seat, amount, reveals, outcome }, who) {
        const turned = reveals.map(({ owner, face }) => `${possessive(who(owner))} ${nouns[face].bare(1)}`);
        return `${OUTCOMES[outcome]}: ${midSentence(who(seat))} bid ${amount}. Turned over: ${turned.join(', ') || 'nothing yet'}.`;
      },
      hand: (hand) => `Your hand: ${day.counted(hand.day)}, ${night.counted(hand.night)}.`,
    },
  };
}

function turnOf({ name, you }: Named): string {
  return you ? 'Your turn' : `${name}'s turn`;
}

function bidRange([least, most]: readonly [number, number]): string {
  return least === most ? `bid ${least}` : `bid ${least} to ${most}`;
}
