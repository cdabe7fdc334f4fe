import type { Face } from '../../model/move.js';
import type { WholeCatalogue } from '../catalogue.js';
import { does, genitive, thenDoes, whose } from './grammar.js';
import { counted, type RussianNouns } from './nouns.js';

/** Sentences are in the present tense, whose verbs do not show a player's gender. */
export function russianPlay(
  nouns: RussianNouns,
): Omit<WholeCatalogue, 'prompts' | 'rules' | 'table' | 'advice' | 'errors'> {
  const { day, night, toucan } = nouns;
  const aCard = (face: Face | null): string => (face ? nouns[face].object : 'карту');
  return {
    continents: {
      'south-america': 'Южная Америка',
      europe: 'Европа',
      asia: 'Азия',
      africa: 'Африка',
      'north-america': 'Северная Америка',
      australia: 'Австралия',
      antarctica: 'Антарктида',
    },
    pieces: { day: day.bare, night: night.bare, toucan: toucan.bare },
    events: {
      timeRanOut: ({ seat }, who) => `У ${genitive(who(seat))} заканчивается время.`,
      botStoodIn: ({ seat }, who) => `Вместо ${genitive(who(seat))} ходит бот.`,
      playerResigned: ({ seat }, who) => `${does(who(seat), 'сдаётся', 'сдаётесь')}.`,
      cardPlaced: ({ seat, face }, who) => `${does(who(seat), 'кладёт')} ${aCard(face)} рубашкой вверх.`,
      bidMade: ({ seat, amount }, who) => `${does(who(seat), 'ставит')} ${amount}.`,
      passed: ({ seat }, who) => `${does(who(seat), 'пасует')}.`,
      auctionWon: ({ seat, amount }, who) =>
        `${does(who(seat), 'выигрывает')} торги: нужно открыть ${counted(amount, ['карту', 'карты', 'карт'])}.`,
      cardRevealed: ({ seat, owner, face }, who) =>
        `${does(who(seat), 'открывает')} ${whose('карту', owner === seat, who(owner))}: ${nouns[face].bare(1)}.`,
      expeditionSucceeded: ({ seat, toucans }, who) =>
        `Экспедиция удалась: у ${genitive(who(seat))} теперь ${toucan.counted(toucans)}.`,
      expeditionFailed: ({ seat, owner }, who) =>
        `${does(who(seat), 'встречает')} ${whose(night.object, owner === seat, who(owner))}, и экспедиция проваливается.`,
      cardLost: ({ seat, picker, face, isOpenPick }, who) =>
        `${isOpenPick ? 'Карту тянут' : does(who(picker), 'тянет')} вслепую, и ${thenDoes(who(seat), 'теряет')} ${aCard(face)}.`,
      playerEliminated: ({ seat }, who) =>
        `${does(who(seat), 'остаётся без карт и выбывает', 'остаётесь без карт и выбываете')} из игры.`,
      roundStarted: ({ round, starter }, who) =>
        `Раунд ${round} ${who(starter).you ? 'начинаете вы' : `начинает ${who(starter).name}`}.`,
      gameWon: ({ seat, reason }, who) =>
        `${does(who(seat), 'побеждает')}${reason === 'toucans' ? `, собрав нужное число ${toucan.ofMany}` : ': все соперники выбыли'}.`,
    },
    choices: {
      place: ({ face }) => `Положить ${aCard(face)}.`,
      bid: ({ amount }) => `Поставить ${amount}.`,
      pass: () => 'Пас.',
      reveal: ({ seat, target }, who) => `Открыть ${whose('верхнюю карту', target === seat, who(target))}.`,
      discard: ({ index }) => `Вытянуть карту № ${index + 1}.`,
    },
    moves: {
      reveal: ({ seat, target }, who) =>
        `${does(who(seat), 'открывает')} ${whose('верхнюю карту', target === seat, who(target))}.`,
      discard: ({ seat, index }, who) => `${does(who(seat), 'тянет')} карту № ${index + 1}.`,
    },
    chosenCard: {
      choice: ({ face }) => `Отдать ${aCard(face)}.`,
      move: ({ seat }, who) => `${does(who(seat), 'выбирает')}, какую карту отдать.`,
      discard: ({ seat }, who) => `${does(who(seat), 'убирает')} карту из игры.`,
      lost: ({ seat, face }, who) => `${does(who(seat), 'отдаёт')} ${aCard(face)}.`,
    },
  };
}
