import type { Phase } from '../../model/state.js';
import type { Card } from '../../view/view.js';
import type { WholeCatalogue } from '../catalogue.js';
import { counted, genitive, RUSSIAN_PIECES } from './grammar.js';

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

export const RUSSIAN_TABLE: WholeCatalogue['table'] = {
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
};

function cardOnTable({ face, revealed }: Card): string {
  return face ? `${RUSSIAN_PIECES[face][0]} (${revealed ? 'лицом' : 'рубашкой'} вверх)` : 'закрыта';
}
