import type { Continent } from '../model/continent.js';
import type { Face } from '../model/move.js';
import type { Catalogue, Named } from './catalogue.js';

// Sentences are in the present tense, whose verbs do not show a player's gender.

const FACES: Readonly<Record<Face, string>> = { day: 'День', night: 'Ночь' };

const GENITIVES: Readonly<Record<Continent, string>> = {
  'south-america': 'Южной Америки',
  europe: 'Европы',
  asia: 'Азии',
  africa: 'Африки',
  'north-america': 'Северной Америки',
  australia: 'Австралии',
  antarctica: 'Антарктиды',
};

/** A name that a user typed cannot be declined safely, so the word for "player" takes the case instead. */
function genitive({ name, continent }: Named): string {
  return continent ? GENITIVES[continent] : `игрока ${name}`;
}

/** "Own card" or "Europe's card", in the accusative. Both nouns that it serves are feminine. */
function whose(noun: string, isOwn: boolean, owner: Named): string {
  return isOwn ? `свою ${noun}` : `${noun} ${genitive(owner)}`;
}

function count(amount: number, one: string, few: string, many: string): string {
  const units = Math.floor(amount / 10) % 10 === 1 ? 0 : amount % 10;
  if (units === 1) return `${amount} ${one}`;
  return `${amount} ${units >= 2 && units <= 4 ? few : many}`;
}

export const ru: Catalogue = {
  continents: {
    'south-america': 'Южная Америка',
    europe: 'Европа',
    asia: 'Азия',
    africa: 'Африка',
    'north-america': 'Северная Америка',
    australia: 'Австралия',
    antarctica: 'Антарктида',
  },
  events: {
    cardPlaced: ({ seat, face }, who) =>
      `${who(seat).name} кладёт ${face ? FACES[face] : 'карту'} рубашкой вверх.`,
    bidMade: ({ seat, amount }, who) => `${who(seat).name} ставит ${amount}.`,
    passed: ({ seat }, who) => `${who(seat).name} пасует.`,
    auctionWon: ({ seat, amount }, who) =>
      `${who(seat).name} выигрывает торги: нужно открыть ${count(amount, 'карту', 'карты', 'карт')}.`,
    cardRevealed: ({ seat, owner, face }, who) =>
      `${who(seat).name} открывает ${whose('карту', owner === seat, who(owner))}: ${FACES[face]}.`,
    expeditionSucceeded: ({ seat, toucans }, who) =>
      `Экспедиция удалась: у ${genitive(who(seat))} теперь ${count(toucans, 'Тукан', 'Тукана', 'Туканов')}.`,
    expeditionFailed: ({ seat, owner }, who) =>
      `${who(seat).name} встречает ${whose('Ночь', owner === seat, who(owner))}, и экспедиция проваливается.`,
    cardLost: ({ seat, picker, face }, who) =>
      `${who(picker).name} тянет вслепую, и ${who(seat).name} теряет ${face ? FACES[face] : 'карту'}.`,
    playerEliminated: ({ seat }, who) => `${who(seat).name} остаётся без карт и выбывает из игры.`,
    roundStarted: ({ round, starter }, who) => `Раунд ${round} начинает ${who(starter).name}.`,
    gameWon: ({ seat, reason }, who) =>
      `${who(seat).name} побеждает${reason === 'toucans' ? ', собрав нужное число Туканов' : ': все соперники выбыли'}.`,
  },
  choices: {
    place: ({ face }) => `Положить ${FACES[face]}.`,
    bid: ({ amount }) => `Поставить ${amount}.`,
    pass: () => 'Пас.',
    reveal: ({ seat, target }, who) => `Открыть ${whose('верхнюю карту', target === seat, who(target))}.`,
    discard: ({ index }) => `Вытянуть карту № ${index + 1}.`,
  },
  moves: {
    reveal: ({ seat, target }, who) =>
      `${who(seat).name} открывает ${whose('верхнюю карту', target === seat, who(target))}.`,
    discard: ({ seat, index }, who) => `${who(seat).name} тянет карту № ${index + 1}.`,
  },
};
