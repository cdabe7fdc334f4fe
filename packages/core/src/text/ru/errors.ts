import type { WholeCatalogue } from '../catalogue.js';

export const RUSSIAN_ERRORS: WholeCatalogue['errors'] = {
  'invalid-move': 'Такого хода нет.',
  'game-over': 'Игра окончена.',
  'not-your-turn': 'Сейчас не ваш ход.',
  'wrong-phase': 'Сейчас так пойти нельзя.',
  'card-not-in-hand': 'У вас в руке нет такой карты.',
  'must-place-first': 'Перед ставкой положите карту.',
  'bid-out-of-range': 'Ставка слишком мала или слишком велика.',
  'own-cards-first': 'Сначала откройте свои карты.',
  'nothing-to-reveal': 'В этой стопке нет закрытых карт.',
  'index-out-of-range': 'Такой карты нет.',
  'already-out': 'Этот игрок уже вне игры.',
  'invalid-options': 'Игра настроена неверно.',
  'invalid-viewer': 'За этим столом нет такого места.',
  'invalid-record': 'Это не сохранённая партия, или она повреждена.',
  'unsupported-version': 'Нужна другая версия игры.',
  'record-too-large': 'Файл слишком велик для сохранённой партии.',
  'wrong-seat': 'Ходить можно только за себя.',
  'stale-move': 'Игра ушла вперёд. Выберите ход заново.',
  'storage-failed':
    'Сохранение хода не подтверждено. Посмотрите на стол и, если хода там нет, повторите его.',
  'table-closed': 'Стол закрыт.',
  disconnected: 'Связь потеряна.',
  forbidden: 'У вас нет места за этим столом. Проверьте, выполнен ли вход.',
  'not-found': 'Такой партии нет.',
};
