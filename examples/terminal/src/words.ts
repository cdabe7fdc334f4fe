import type { Phase } from '@gringo/core';

export type Language = 'en' | 'ru';

/** The command's own words. Sentences about moves and events come from `@gringo/core/text`. */
export interface Words {
  readonly rules: readonly string[];
  readonly begin: string;
  readonly keys: string;
  readonly round: (round: number) => string;
  readonly phases: Readonly<Record<Phase, string>>;
  readonly hints: Readonly<Record<Phase, string>>;
  readonly columns: Readonly<Record<'player' | 'toucans' | 'hand' | 'stack' | 'lastExpedition', string>>;
  readonly faces: Readonly<Record<'day' | 'night', string>>;
  readonly legend: string;
  readonly yourHand: string;
  readonly bid: (amount: number) => string;
  readonly passed: string;
  readonly out: string;
  readonly toMove: (names: string) => string;
  readonly mustTurn: (name: string, amount: number, turned: number) => string;
  readonly winner: (name: string) => string;
  readonly passKeyboard: (name: string) => string;
  readonly showCards: string;
  readonly typeNumber: (most: number) => string;
  readonly stopped: string;
  readonly resume: (path: string) => string;
}

const en: Words = {
  rules: [
    'Gringo is a game of bluff. In the usual game you hold three Days and one Night, and two Toucans win.',
    '1. Placement. In turn, put a card face down on your own stack. Once you have one down, you may open the auction instead.',
    '2. Auction. Bid how many cards you can turn over without meeting a Night. In turn, everyone bids higher or passes.',
    '3. Expedition. The highest bidder turns over that many: their own first, then any top cards they like. Only Days? They earn a Toucan.',
    '4. Penalty. A Night costs them a card, picked blind. With no cards left, they are out, and the last player left wins.',
    'Your Night is a trap for the others. Bid over it to lure them in, and hope that someone outbids you.',
  ],
  begin: 'Deal the cards',
  keys: '↑/↓ choose, Enter confirms, Ctrl-C quits',
  round: (round) => `Round ${round}`,
  phases: {
    placement: 'Placement',
    auction: 'Auction',
    expedition: 'Expedition',
    penalty: 'Penalty',
    victory: 'Victory',
  },
  hints: {
    placement: 'Place a card face down or, with one down, bid how many Days you can find.',
    auction: 'The highest bidder must find that many Days, own cards first.',
    expedition: 'Own cards first, then any top card. A Night means failure.',
    penalty: "An opponent picks one of the traveller's cards, blind. It leaves the game.",
    victory: '',
  },
  columns: {
    player: 'Player',
    toucans: 'Toucans',
    hand: 'Hand',
    stack: 'Stack (top last)',
    lastExpedition: 'Last expedition',
  },
  faces: { day: 'Day', night: 'Night' },
  legend: '[?] hidden  (D) yours  [N] turned over',
  yourHand: 'Your hand',
  bid: (amount) => `bid ${amount}`,
  passed: 'passed',
  out: 'out',
  toMove: (names) => `To move: ${names}.`,
  mustTurn: (name, amount, turned) =>
    `${name} must turn over ${amount} ${amount === 1 ? 'card' : 'cards'}: ${turned} so far.`,
  winner: (name) => `The winner is ${name}.`,
  passKeyboard: (name) => `Pass the keyboard to ${name}. Everyone else, look away.`,
  showCards: 'Show my cards',
  typeNumber: (most) => `Type a number from 1 to ${most}.`,
  stopped: 'The game was stopped before its end.',
  resume: (path) => `Go on with: gringo play --resume ${path}`,
};

const ru: Words = {
  rules: [
    '«Гринго» — игра на блеф. В обычной партии у вас три Дня и одна Ночь, а для победы нужны два Тукана.',
    '1. Выкладка. По очереди кладите карту в свою стопку рубашкой вверх. Если карта уже лежит, можно вместо этого начать торги.',
    '2. Торги. Назовите, сколько карт вы откроете, не встретив Ночи. Каждый по очереди повышает ставку или пасует.',
    '3. Экспедиция. Победитель торгов открывает столько карт: сначала свои, потом любые верхние. Одни Дни? Он получает Тукана.',
    '4. Штраф. Ночь стоит ему карты, вытянутой вслепую. Кто остался без карт, выбывает, а последний оставшийся побеждает.',
    'Ваша Ночь — ловушка для других. Сделайте ставку, чтобы заманить их, и надейтесь, что её перебьют.',
  ],
  begin: 'Раздать карты',
  keys: '↑/↓ выбор, Enter ход, Ctrl-C выход',
  round: (round) => `Раунд ${round}`,
  phases: {
    placement: 'Выкладка',
    auction: 'Торги',
    expedition: 'Экспедиция',
    penalty: 'Штраф',
    victory: 'Победа',
  },
  hints: {
    placement: 'Положите карту или, если она уже лежит, назовите, сколько Дней найдёте.',
    auction: 'Победитель торгов должен найти столько Дней, начав со своих карт.',
    expedition: 'Сначала свои карты, потом любые верхние. Ночь означает провал.',
    penalty: 'Соперник вслепую тянет карту путешественника. Она уходит из игры.',
    victory: '',
  },
  columns: {
    player: 'Игрок',
    toucans: 'Туканы',
    hand: 'Рука',
    stack: 'Стопка (верх справа)',
    lastExpedition: 'Прошлая экспедиция',
  },
  faces: { day: 'День', night: 'Ночь' },
  legend: '[?] скрыта  (Д) ваша  [Н] открыта',
  yourHand: 'У вас в руке',
  bid: (amount) => `ставка ${amount}`,
  passed: 'пас',
  out: 'вне игры',
  toMove: (names) => `Ходит: ${names}.`,
  mustTurn: (name, amount, turned) => `${name} в экспедиции: открыто ${turned} из ${amount}.`,
  winner: (name) => `Побеждает ${name}.`,
  passKeyboard: (name) => `Клавиатуру берёт ${name}. Остальные, отвернитесь.`,
  showCards: 'Показать мои карты',
  typeNumber: (most) => `Введите число от 1 до ${most}.`,
  stopped: 'Партия остановлена, не дойдя до конца.',
  resume: (path) => `Продолжить: gringo play --resume ${path}`,
};

export const WORDS: Readonly<Record<Language, Words>> = { en, ru };
