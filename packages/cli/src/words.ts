import type { Phase } from '@gringo/core';
import type { Penalty } from './flags.js';

export type Language = 'en' | 'ru';

/** The command's own words. Sentences about moves, events and turns come from `@gringo/core/text`. */
export interface Words {
  readonly rules: (penalty: Penalty) => readonly string[];
  readonly begin: string;
  readonly keys: string;
  readonly round: (round: number) => string;
  readonly phases: Readonly<Record<Phase, string>>;
  readonly columns: Readonly<Record<'player' | 'toucans' | 'hand' | 'stack' | 'lastExpedition', string>>;
  readonly legend: string;
  readonly yourHand: string;
  readonly bid: (amount: number) => string;
  readonly passed: string;
  readonly out: string;
  readonly resigned: string;
  readonly resign: string;
  readonly reallyResign: (name: string) => string;
  readonly playOn: string;
  readonly typeResign: string;
  readonly skip: string;
  readonly passKeyboard: (name: string) => string;
  readonly showCards: string;
  readonly typeNumber: (most: number) => string;
  readonly stopped: string;
  readonly resume: (path: string) => string;
  readonly review: {
    readonly progress: string;
    readonly title: (name: string) => string;
    readonly noChoices: (name: string) => string;
    readonly costliest: string;
    readonly noneCostly: string;
    /** These two stand one above the other, so they have the same length. */
    readonly played: string;
    readonly better: string;
  };
}

const en: Words = {
  rules: (penalty) => [
    'Gringo is a game of bluff. In the usual game you hold three Days and one Night, and two Toucans win.',
    '1. Placement. In turn, put a card face down on your own stack. Once you have one down, you may open the auction instead.',
    '2. Auction. Bid how many cards you can turn over without meeting a Night. In turn, everyone bids higher or passes.',
    '3. Expedition. The highest bidder turns over that many: their own first, then any top cards they like. Only Days? They earn a Toucan.',
    penalty === 'skull'
      ? "4. Skull's penalty. A Night costs them a card: its owner picks blind, or they choose if it was their own. With none left, they are out."
      : '4. Penalty. A Night costs them a card, picked blind. With no cards left, they are out, and the last player left wins.',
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
  columns: {
    player: 'Player',
    toucans: 'Toucans',
    hand: 'Hand',
    stack: 'Stack (top last)',
    lastExpedition: 'Last expedition',
  },
  legend: '[?] hidden  (D) yours  [N] turned over',
  yourHand: 'Your hand',
  bid: (amount) => `bid ${amount}`,
  passed: 'passed',
  out: 'out',
  resigned: 'resigned',
  resign: 'Resign',
  reallyResign: (name) => `${name}, leave this game for good?`,
  playOn: 'Play on',
  typeResign: 'To give up, type "resign".',
  skip: 'Space skips to the result.',
  passKeyboard: (name) => `Pass the keyboard to ${name}. Everyone else, look away.`,
  showCards: 'Show my cards',
  typeNumber: (most) => `Type a number from 1 to ${most}.`,
  stopped: 'The game was stopped before its end.',
  resume: (path) => `Go on with: gringo play --resume ${path}`,
  review: {
    progress: 'choices',
    title: (name) => `${name}: the chance of winning after each choice`,
    noChoices: (name) => `${name} has made no real choice in this game.`,
    costliest: 'The costliest choices (!)',
    noneCostly: 'No choice gave much away.',
    played: 'Played',
    better: 'Better',
  },
};

const ru: Words = {
  rules: (penalty) => [
    '«Гринго» — игра на блеф. В обычной партии у вас три Дня и одна Ночь, а для победы нужны два Тукана.',
    '1. Выкладка. По очереди кладите карту в свою стопку рубашкой вверх. Если карта уже лежит, можно вместо этого начать торги.',
    '2. Торги. Назовите, сколько карт вы откроете, не встретив Ночи. Каждый по очереди повышает ставку или пасует.',
    '3. Экспедиция. Победитель торгов открывает столько карт: сначала свои, потом любые верхние. Одни Дни? Он получает Тукана.',
    penalty === 'skull'
      ? '4. Штраф как в «Черепе». Карту вслепую тянет хозяин Ночи, а после своей Ночи игрок выбирает её сам. Кто остался без карт, выбывает.'
      : '4. Штраф. Ночь стоит ему карты, вытянутой вслепую. Кто остался без карт, выбывает, а последний оставшийся побеждает.',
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
  columns: {
    player: 'Игрок',
    toucans: 'Туканы',
    hand: 'Рука',
    stack: 'Стопка (верх справа)',
    lastExpedition: 'Прошлая экспедиция',
  },
  legend: '[?] скрыта  (Д) ваша  [Н] открыта',
  yourHand: 'У вас в руке',
  bid: (amount) => `ставка ${amount}`,
  passed: 'пас',
  out: 'вне игры',
  resigned: 'сдаётся',
  resign: 'Сдаться',
  reallyResign: (name) => `${name}, выйти из этой партии насовсем?`,
  playOn: 'Играть дальше',
  typeResign: 'Чтобы выйти из партии, введите «сдаться».',
  skip: 'Пробел: сразу к результату.',
  passKeyboard: (name) => `Клавиатуру берёт ${name}. Остальные, отвернитесь.`,
  showCards: 'Показать мои карты',
  typeNumber: (most) => `Введите число от 1 до ${most}.`,
  stopped: 'Партия остановлена, не дойдя до конца.',
  resume: (path) => `Продолжить: gringo play --resume ${path}`,
  review: {
    progress: 'решений',
    title: (name) => `${name}: шанс на победу после каждого решения`,
    noChoices: (name) => `${name}: в этой партии выбирать пока не приходилось.`,
    costliest: 'Самые дорогие решения (!)',
    noneCostly: 'Серьёзных ошибок нет.',
    played: 'Сыграно',
    better: 'Сильнее',
  },
};

export const WORDS: Readonly<Record<Language, Words>> = { en, ru };
