import type { Phase } from '../../model/state.js';
import type { Card } from '../../view/view.js';
import type { Named, WholeCatalogue } from '../catalogue.js';
import { counted, does, genitive, RUSSIAN_PIECES } from './grammar.js';

const PHASES: Readonly<Record<Phase, string>> = {
  placement: 'выкладка',
  auction: 'торги',
  expedition: 'экспедиция',
  penalty: 'штраф',
  victory: 'победа',
};

const OUTCOMES = {
  underway: 'Идёт экспедиция',
  success: 'Прошлая экспедиция удалась',
  failure: 'Прошлая экспедиция провалилась',
};

/** The sentences about how a game stands. */
export const RUSSIAN_POSITION: Pick<WholeCatalogue, 'prompts' | 'table'> = {
  prompts: {
    placement: ({ seat, mayPlace, bids }, who) =>
      `${turnOf(who(seat))}: нужно ${[mayPlace && 'положить карту', bids && bidRange(bids)].filter(Boolean).join(' или ')}.`,
    auction: ({ seat, bids }, who) => `${turnOf(who(seat))}: нужно ${bidRange(bids)} или спасовать.`,
    expedition: ({ seat, amount, found, ownFirst }, who) =>
      `${turnOf(who(seat))}: нужно открыть ${ownFirst ? 'свою верхнюю карту' : 'верхнюю карту чужой стопки'}. Найдено Дней: ${found} из ${amount}.`,
    blindPick({ seats, traveller }, who) {
      const names = seats.map((seat) => (who(seat).you ? 'вы' : who(seat).name));
      const last = names.pop();
      return `Карту у ${genitive(who(traveller))} нужно вытянуть вслепую. ${
        names.length > 0 ? `Это могут сделать ${names.join(', ')} или ${last}` : seats.map(who).map(turnOf)
      }.`;
    },
    ownChoice: ({ seat }, who) => `${turnOf(who(seat))}: нужно выбрать, какую карту отдать.`,
    victory: ({ seat }, who) => `${does(who(seat), 'побеждает')}. Игра окончена.`,
  },
  table: {
    heading: ({ round, phase, toucansToWin }) =>
      `Раунд ${round}, ${PHASES[phase]}. Для победы нужно Туканов: ${toucansToWin}.`,
    player({ seat, toucans, handCount, stack, bid, passed, eliminated, resigned, toAct, hasWon }, who) {
      const facts = [
        eliminated && (resigned ? 'партия сдана' : 'вне игры'),
        counted(toucans, RUSSIAN_PIECES.toucan),
        !eliminated && `в руке ${counted(handCount, ['карта', 'карты', 'карт'])}`,
        stack.length > 0 && `стопка снизу вверх: ${stack.map(cardOnTable).join(', ')}`,
        bid !== null && `ставка ${bid}`,
        passed && 'пас',
        toAct && 'ходит',
        hasWon && 'победа',
      ];
      return `${who(seat).name}${who(seat).you ? ' (вы)' : ''}: ${facts.filter(Boolean).join('; ')}.`;
    },
    expedition({ seat, amount, reveals, outcome }, who) {
      const turned = reveals.map(({ owner, face }) => `${RUSSIAN_PIECES[face][0]} у ${genitive(who(owner))}`);
      return `${OUTCOMES[outcome]}: ставка ${amount} у ${genitive(who(seat))}. Открыто: ${turned.join(', ') || 'пока ничего'}.`;
    },
    hand: ({ day, night }) =>
      `У вас в руке ${counted(day, RUSSIAN_PIECES.day)}, ${counted(night, RUSSIAN_PIECES.night)}.`,
  },
};

function turnOf({ name, you }: Named): string {
  return you ? 'Ваш ход' : `Ходит ${name}`;
}

function bidRange([least, most]: readonly [number, number]): string {
  return least === most ? `поставить ${least}` : `поставить от ${least} до ${most}`;
}

function cardOnTable({ face, revealed }: Card): string {
  return face ? `${RUSSIAN_PIECES[face][0]} (${revealed ? 'лицом' : 'рубашкой'} вверх)` : 'закрыта';
}
