import type { Named, WholeCatalogue } from '../catalogue.js';
import { does, genitive } from './grammar.js';
import type { RussianNouns } from './nouns.js';

export function russianPrompts({ day }: RussianNouns): WholeCatalogue['prompts'] {
  return {
    placement: ({ seat, mayPlace, bids }, who) =>
      `${turnOf(who(seat))}: нужно ${[mayPlace && 'положить карту', bids && bidRange(bids)].filter(Boolean).join(' или ')}.`,
    auction: ({ seat, bids }, who) => `${turnOf(who(seat))}: нужно ${bidRange(bids)} или спасовать.`,
    expedition: ({ seat, amount, found, ownFirst }, who) =>
      `${turnOf(who(seat))}: нужно открыть ${ownFirst ? 'свою верхнюю карту' : 'верхнюю карту чужой стопки'}. Найдено ${day.ofMany}: ${found} из ${amount}.`,
    blindPick({ seats, traveller }, who) {
      const names = seats.map((seat) => (who(seat).you ? 'вы' : who(seat).name));
      const last = names.pop();
      return `Карту у ${genitive(who(traveller))} нужно вытянуть вслепую. ${
        names.length > 0 ? `Это могут сделать ${names.join(', ')} или ${last}` : seats.map(who).map(turnOf)
      }.`;
    },
    ownChoice: ({ seat }, who) => `${turnOf(who(seat))}: нужно выбрать, какую карту отдать.`,
    victory: ({ seat }, who) => `${does(who(seat), 'побеждает')}. Игра окончена.`,
  };
}

function turnOf({ name, you }: Named): string {
  return you ? 'Ваш ход' : `Ходит ${name}`;
}

function bidRange([least, most]: readonly [number, number]): string {
  return least === most ? `поставить ${least}` : `поставить от ${least} до ${most}`;
}
