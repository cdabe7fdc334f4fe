import { ENGLISH_NAMES } from '../../model/continent.js';
import type { Face } from '../../model/move.js';
import type { WholeCatalogue } from '../catalogue.js';
import { acts, midSentence, type Nouns, possessive } from './grammar.js';

export function englishPlay(
  nouns: Nouns,
): Omit<WholeCatalogue, 'prompts' | 'rules' | 'table' | 'advice' | 'errors'> {
  const { day, night, toucan, card } = nouns;
  const aCard = (face: Face | null): string => nouns[face ?? 'card'].single;
  return {
    continents: ENGLISH_NAMES,
    pieces: { day: day.bare, night: night.bare, toucan: toucan.bare },
    events: {
      timeRanOut: ({ seat }, who) => `${acts(who(seat), 'runs')} out of time.`,
      botStoodIn: ({ seat }, who) => `A bot plays for ${midSentence(who(seat))}.`,
      playerResigned: ({ seat }, who) => `${acts(who(seat), 'resigns')}.`,
      cardPlaced: ({ seat, face }, who) => `${acts(who(seat), 'places')} ${aCard(face)} face down.`,
      bidMade: ({ seat, amount }, who) => `${acts(who(seat), 'bids')} ${amount}.`,
      passed: ({ seat }, who) => `${acts(who(seat), 'passes', 'pass')}.`,
      auctionWon: ({ seat, amount }, who) =>
        `${acts(who(seat), 'wins')} the auction and must turn over ${card.counted(amount)}.`,
      cardRevealed: ({ seat, owner, face }, who) =>
        `${acts(who(seat), 'turns')} over ${possessive(who(owner), owner === seat)} card: ${aCard(face)}.`,
      expeditionSucceeded: ({ seat, toucans }, who) =>
        `${acts(who(seat), 'finds')} only ${day.bare(2)} and now ${who(seat).you ? 'have' : 'has'} ${toucan.counted(toucans)}.`,
      expeditionFailed: ({ seat, owner }, who) =>
        `${acts(who(seat), 'meets')} ${possessive(who(owner), owner === seat)} ${night.bare(1)}, and the expedition fails.`,
      cardLost: ({ seat, picker, face, isOpenPick }, who) =>
        `${isOpenPick ? 'A card is picked' : acts(who(picker), 'picks')} blind, and ${midSentence(who(seat))} ${who(seat).you ? 'lose' : 'loses'} ${aCard(face)}.`,
      playerEliminated: ({ seat }, who) =>
        `${acts(who(seat), 'has no cards left and is', 'have no cards left and are')} out of the game.`,
      roundStarted: ({ round, starter }, who) => `Round ${round} begins with ${midSentence(who(starter))}.`,
      gameWon: ({ seat, reason }, who) =>
        `${acts(who(seat), 'wins')} the game ${reason === 'toucans' ? `with enough ${toucan.bare(2)}` : 'as the last player left'}.`,
    },
    choices: {
      place: ({ face }) => `Place ${aCard(face)}.`,
      bid: ({ amount }) => `Bid ${amount}.`,
      pass: () => 'Pass.',
      reveal: ({ seat, target }, who) =>
        `Turn over ${target === seat ? 'your own' : possessive(who(target))} top card.`,
      discard: ({ index }) => `Pick card ${index + 1}.`,
    },
    moves: {
      reveal: ({ seat, target }, who) =>
        `${acts(who(seat), 'turns')} over ${possessive(who(target), target === seat)} top card.`,
      discard: ({ seat, index }, who) => `${acts(who(seat), 'picks')} card ${index + 1}.`,
    },
    chosenCard: {
      choice: ({ face }) => `Give up ${aCard(face)}.`,
      move: ({ seat }, who) => `${acts(who(seat), 'chooses')} a card to give up.`,
      discard: ({ seat }, who) => `${acts(who(seat), 'takes')} a card out of the game.`,
      lost: ({ seat, face }, who) => `${acts(who(seat), 'gives')} up ${aCard(face)}.`,
    },
  };
}
