import type { WholeCatalogue } from '../catalogue.js';
import { genitive } from './grammar.js';
import type { RussianNouns } from './nouns.js';

/** The nouns differ in gender, and a theme's may too, so no word here agrees with one. */
export function russianAdvice({ day, night, toucan }: RussianNouns): WholeCatalogue['advice'] {
  const overNight = `Этой ставкой вы обязуетесь открыть ${night.object} в своей же стопке`;
  return {
    day: ({ isGood }) =>
      isGood
        ? `В вашей стопке нет ${night.ofMany}, так что можно торговаться за ${toucan.object}.`
        : `В вашей стопке нет ${night.ofMany}, так что соперники могут открывать ваши карты без риска.`,
    coveredNight: ({ isGood, days }) =>
      isGood
        ? `Вы прячете ${night.object}: сверху будет ${day.counted(days)}, так что ставка ${days} безопасна, а ловушка остаётся.`
        : `Вы закрываете ${night.object}: сверху будет ${day.counted(days)}, и соперникам труднее попасть в ловушку.`,
    night: ({ isGood }) =>
      isGood
        ? `Это ловушка: кто откроет ${night.object}, тот потеряет карту.`
        : `Свои карты открывают первыми, так что при любой ставке вы сразу встретите ${night.object}.`,
    sureBid: ({ isGood, isFinal }) => {
      const covered = `На эту ставку хватает ваших собственных ${day.ofMany}`;
      if (isFinal) return `${covered}, а перебить её нельзя, так что вы получите ${toucan.object}.`;
      return isGood
        ? `${covered}: если её не перебьют, вы получите ${toucan.object}.`
        : `${covered}, но её могут перебить и забрать экспедицию.`;
    },
    riskyBid: ({ isGood, days, success }) => {
      const needs = `Из чужих стопок вам понадобится ещё ${day.counted(days)}`;
      if (success === null) return `${needs}, а встретив там ${night.object}, вы потеряете карту.`;
      return isGood
        ? `${needs}: если ставка устоит, шанс получить ${toucan.object} — ${success}%.`
        : `${needs}: если ставка устоит, риск встретить ${night.object} и потерять карту — ${100 - success}%.`;
    },
    bluff: ({ isGood }) =>
      isGood
        ? 'Это блеф: стопка с ловушкой покажется безопасной, но если ставку не перебьют, вы потеряете карту.'
        : `${overNight}: если ставку не перебьют, вы потеряете карту.`,
    lostBid: () => `${overNight}, а перебить ставку нельзя, так что вы потеряете карту.`,
    missedBid: ({ amount, success }) =>
      `Вы упускаете ставку ${amount}: если она устоит, шанс получить ${toucan.object} — ${success}%.`,
    passOnNight: ({ isGood }) =>
      isGood
        ? `При любой ставке вы встретите ${night.object} в своей же стопке, а пас оставляет эту ловушку соперникам.`
        : 'Пас намекает, что в вашей стопке ловушка, и отдаёт экспедицию другому.',
    pass: ({ isGood, amount, success }) => {
      if (!isGood) return `Пасуя, вы отказываетесь от борьбы за ${toucan.object} в этом раунде.`;
      const risk =
        success === null || success === 100
          ? ''
          : `, а если устоит ваша ставка ${amount}, риск потерять карту — ${100 - success}%`;
      return `Пасуя, вы не рискуете картой${risk}.`;
    },
    ownCard: () => 'Сначала нужно открыть свои карты.',
    otherCard: ({ seat, risk, better }, who) =>
      `Риск встретить ${night.object} сверху в стопке ${genitive(who(seat))} — ${risk}%. ${
        better === null
          ? 'Стопки явно лучше для этой экспедиции нет.'
          : `Стопка ${genitive(who(better))} даёт экспедиции больше шансов.`
      }`,
    blindPick: () => 'Карты перемешаны, так что всё равно, какую тянуть.',
    giveUp: ({ face, left }) => {
      const noun = face === 'day' ? day : night;
      if (left > 0) return `У вас останется ещё ${noun.counted(left)}.`;
      return `Без ${noun.ofMany} вы больше не сможете ${face === 'day' ? `получить ${toucan.object}` : 'устроить ловушку'}.`;
    },
    bidderNearWin: ({ seat }, who) =>
      `Если ставка ${genitive(who(seat))} устоит и сыграет, партия проиграна.`,
    rivalNearWin: ({ seat }, who) => `Получив ${toucan.object}, ${who(seat).name} выиграет партию.`,
    selfNearWin: () => `Получив ${toucan.object}, вы выиграете партию.`,
    lastCard: () => 'Потеряв последнюю карту, вы выбываете.',
  };
}
