import type { Card } from '../../view/view.js';
import type { WholeCatalogue } from '../catalogue.js';
import { midSentence, type Nouns, possessive } from './grammar.js';

const OUTCOMES = {
  underway: 'Expedition',
  success: 'Last expedition, a success',
  failure: 'Last expedition, a failure',
};

export function englishTable(nouns: Nouns): WholeCatalogue['table'] {
  const { day, night, toucan, card } = nouns;
  const cardOnTable = ({ face, revealed }: Card): string =>
    face ? `${nouns[face].bare(1)} (${revealed ? 'face up' : 'face down'})` : 'hidden';
  return {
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
  };
}
