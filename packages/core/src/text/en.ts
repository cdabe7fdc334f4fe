import { ENGLISH_NAMES } from '../model/continent.js';
import type { Face } from '../model/move.js';
import type { Catalogue } from './catalogue.js';

const FACES: Readonly<Record<Face, string>> = { day: 'a Day', night: 'a Night' };

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export const en: Catalogue = {
  continents: ENGLISH_NAMES,
  events: {
    cardPlaced: ({ seat, face }, who) =>
      `${who(seat).name} places ${face ? FACES[face] : 'a card'} face down.`,
    bidMade: ({ seat, amount }, who) => `${who(seat).name} bids ${amount}.`,
    passed: ({ seat }, who) => `${who(seat).name} passes.`,
    auctionWon: ({ seat, amount }, who) =>
      `${who(seat).name} wins the auction and must turn over ${count(amount, 'card')}.`,
    cardRevealed: ({ seat, owner, face }, who) =>
      `${who(seat).name} turns over ${owner === seat ? 'their own' : `${who(owner).name}'s`} card: ${FACES[face]}.`,
    expeditionSucceeded: ({ seat, toucans }, who) =>
      `${who(seat).name} finds only Days and now has ${count(toucans, 'Toucan')}.`,
    expeditionFailed: ({ seat, owner }, who) =>
      `${who(seat).name} meets ${owner === seat ? 'their own' : `${who(owner).name}'s`} Night, and the expedition fails.`,
    cardLost: ({ seat, picker, face }, who) =>
      `${who(picker).name} picks blind, and ${who(seat).name} loses ${face ? FACES[face] : 'a card'}.`,
    playerEliminated: ({ seat }, who) => `${who(seat).name} has no cards left and is out of the game.`,
    roundStarted: ({ round, starter }, who) => `Round ${round} begins with ${who(starter).name}.`,
    gameWon: ({ seat, reason }, who) =>
      `${who(seat).name} wins the game ${reason === 'toucans' ? 'with enough Toucans' : 'as the last player left'}.`,
  },
  choices: {
    place: ({ face }) => `Place ${FACES[face]}.`,
    bid: ({ amount }) => `Bid ${amount}.`,
    pass: () => 'Pass.',
    reveal: ({ seat, target }, who) =>
      `Turn over ${target === seat ? 'your own' : `${who(target).name}'s`} top card.`,
    discard: ({ index }) => `Pick card ${index + 1}.`,
  },
  moves: {
    reveal: ({ seat, target }, who) =>
      `${who(seat).name} turns over ${target === seat ? 'their own' : `${who(target).name}'s`} top card.`,
    discard: ({ seat, index }, who) => `${who(seat).name} picks card ${index + 1}.`,
  },
};
