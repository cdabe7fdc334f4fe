import type { Phase } from '../../model/state.js';
import type { Card } from '../../view/view.js';
import type { WholeCatalogue } from '../catalogue.js';
import { genitive } from './grammar.js';
import { counted, type RussianNouns } from './nouns.js';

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

export function russianTable(nouns: RussianNouns): WholeCatalogue['table'] {
  const { day, night, toucan } = nouns;
  const cardOnTable = ({ face, revealed }: Card): string =>
    face ? `${nouns[face].bare(1)} (${revealed ? 'лицом' : 'рубашкой'} вверх)` : 'закрыта';
  return {
    heading: ({ round, phase, toucansToWin }) =>
      `Раунд ${round}, ${PHASES[phase]}. Для победы нужно ${toucan.ofMany}: ${toucansToWin}.`,
    player({ seat, toucans, handCount, stack, bid, passed, eliminated, resigned, toAct, hasWon }, who) {
      const facts = [
        eliminated && (resigned ? 'партия сдана' : 'вне игры'),
        toucan.counted(toucans),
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
      const turned = reveals.map(({ owner, face }) => `${nouns[face].bare(1)} у ${genitive(who(owner))}`);
      return `${OUTCOMES[outcome]}: ставка ${amount} у ${genitive(who(seat))}. Открыто: ${turned.join(', ') || 'пока ничего'}.`;
    },
    hand: (hand) => `У вас в руке ${day.counted(hand.day)}, ${night.counted(hand.night)}.`,
  };
}
