import type { WholeCatalogue } from '../catalogue.js';
import type { RussianNouns } from './nouns.js';

export function russianRules({ day, night, toucan }: RussianNouns): WholeCatalogue['rules'] {
  return {
    aim: ({ days, nights, toucansToWin }) =>
      `Полная рука — это ${day.counted(days)} и ${night.counted(nights)}. Побеждает тот, у кого ${toucan.counted(toucansToWin)}, или тот, кто остался в игре последним.`,
    placement: () =>
      'По очереди кладите карту в свою стопку рубашкой вверх. Когда одна уже лежит, вместо этого можно начать торги.',
    auction: () =>
      `Назовите, сколько карт вы откроете, не встретив ${night.object}. Все по очереди повышают ставку или пасуют.`,
    expedition: () =>
      `Победитель торгов открывает столько карт: сначала все свои, затем верхние из чужих стопок. Если ${night.ofMany} среди них нет, он получает ${toucan.object}.`,
    penalty: ({ penalty }) =>
      `Встретив ${night.object}, он теряет карту: ${
        penalty === 'skull'
          ? 'её вслепую тянет тот, кто устроил ловушку. Попав в свою ловушку, он выбирает карту сам'
          : 'её вслепую тянет соперник'
      }. Игрок без карт выбывает.`,
    bluff: () =>
      `Положив ${night.object}, вы устраиваете ловушку. Сделайте ставку, будто бояться нечего, и надейтесь, что её перебьют.`,
  };
}
