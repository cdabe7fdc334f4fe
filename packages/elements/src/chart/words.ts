import type { Catalogue } from '@gringo/core/text';
import type { Language } from '../base/element.js';

/** An app's own nouns for the pieces, if it has any. */
type Pieces = Catalogue['pieces'];

/** The chart's words in one language. */
export interface ChartWords {
  readonly title: string;
  readonly legend: string;
  /** A title and an explanation for each state, by id, and for starting and resigning. */
  readonly states: Readonly<Record<string, readonly [title: string, explanation: string]>>;
  /** By the name of a move or a guard. `\n` breaks a line. */
  readonly labels: Readonly<Record<string, string>>;
}

const en = (night = 'Night', toucans = 'Toucans'): ChartWords => ({
  title: 'The statechart of the game',
  legend: 'What each state means',
  states: {
    start: [
      'start position',
      `Everyone has a full set, unless the game starts with fewer cards or with ${toucans}.`,
    ],
    placement: [
      'placement',
      'In turn, each player places a card face down or, with one down, opens the auction.',
    ],
    auction: [
      'auction',
      'In turn, each player bids higher or passes. A bid is a number of cards to turn over.',
    ],
    expedition: ['expedition', `The highest bidder turns over that many cards. One ${night} means failure.`],
    ownCards: ['own cards', 'The highest bidder, now the traveller, turns over their own cards first.'],
    otherStacks: ['other stacks', 'Then the traveller chooses top cards from the other stacks.'],
    success: ['success', `The traveller met no ${night}, and adds one to their ${toucans}.`],
    penalty: ['penalty', 'The traveller has failed, and loses a card.'],
    blindPick: [
      'blind pick',
      `An opponent picks one of the traveller's cards unseen. Under Skull's penalty, the owner of the ${night} does.`,
    ],
    ownChoice: [
      'own choice',
      `Under Skull's penalty, a traveller who met their own ${night} chooses which card to give up.`,
    ],
    cardGone: ['card gone', 'The card has left the game. Only the traveller learns which it was.'],
    elimination: [
      'elimination',
      `A player with no cards left is out of the game. The next player starts or, under Skull's penalty, the owner of the ${night}.`,
    ],
    victory: ['victory', `Enough ${toucans} win the game, and so does being the last player left.`],
    root: [
      'resigning',
      'A player may resign at any time. Their stack and bid stay for the round, which ends if they are or become the traveller.',
    ],
  },
  labels: {
    place: 'place',
    bid: 'bid',
    pass: 'pass',
    reveal: 'reveal',
    discard: 'discard',
    resign: 'resign',
    nobodyCanRaise: 'nobody can raise',
    resignedBidWins: 'bidder resigned',
    ownCardsAreUp: 'all are up',
    bidIsMet: 'bid is met',
    metNight: night,
    travellerChooses: `own ${night}\n(Skull)`,
    enoughToucans: `enough\n${toucans}`,
    noCardsLeft: 'no cards left',
    onePlayerLeft: 'one player left',
    nextRound: 'next round',
    lastRivalResigns: 'one player left',
    travellerResigns: 'by the traveller',
    mayResign: 'otherwise play goes on',
  },
});

// An app's nouns cannot be declined safely, so they stand in the nominative.
const ru = (night = 'Ночь', toucan = 'Тукан'): ChartWords => ({
  title: 'Диаграмма состояний игры',
  legend: 'Что значит каждое состояние',
  states: {
    start: [
      'начальная позиция',
      'Обычно у всех полный набор, но партию можно начать с меньшим числом карт или с наградами.',
    ],
    placement: [
      'выкладка',
      'Игроки по очереди кладут карту рубашкой вверх или, если она уже лежит, начинают торги.',
    ],
    auction: ['торги', 'Игроки по очереди повышают ставку или пасуют. Ставка — сколько карт нужно открыть.'],
    expedition: ['экспедиция', `Победитель торгов открывает столько карт. ${night} означает провал.`],
    ownCards: ['свои карты', 'Победитель торгов, теперь путешественник, сначала открывает свои карты.'],
    otherStacks: ['чужие карты', 'Затем путешественник выбирает верхние карты чужих стопок.'],
    success: ['успех', `Экспедиция удалась. Награда путешественника — ${toucan}.`],
    penalty: ['штраф', 'Экспедиция провалилась, и путешественник теряет карту.'],
    blindPick: [
      'вслепую',
      'Соперник тянет карту путешественника вслепую. По правилам Skull — тот, чья карта сорвала экспедицию.',
    ],
    ownChoice: [
      'свой выбор',
      'По правилам Skull путешественник, которого подвела своя карта, сам выбирает, что отдать.',
    ],
    cardGone: ['карта ушла', 'Карта вышла из игры. Какая именно, знает только путешественник.'],
    elimination: [
      'выбывание',
      'Игрок без карт выбывает. Начинает следующий, а по правилам Skull — тот, чья карта его выбила.',
    ],
    victory: ['победа', 'Побеждает тот, кто собрал нужное число наград или остался в игре последним.'],
    root: [
      'сдача',
      'Сдаться можно в любой момент. Стопка и ставка остаются до конца раунда. Если сдался путешественник, раунд окончен.',
    ],
  },
  labels: {
    place: 'положить',
    bid: 'ставка',
    pass: 'пас',
    reveal: 'открыть',
    discard: 'сброс',
    resign: 'сдаться',
    nobodyCanRaise: 'некому повысить',
    resignedBidWins: 'лидер сдался',
    ownCardsAreUp: 'все открыты',
    bidIsMet: 'хватит',
    metNight: night,
    travellerChooses: `${night} у себя\n(Skull)`,
    enoughToucans: `последний\n${toucan}`,
    noCardsLeft: 'карт больше нет',
    onePlayerLeft: 'остался один',
    nextRound: 'новый раунд',
    lastRivalResigns: 'остался один',
    travellerResigns: 'путешественник',
    mayResign: 'иначе игра продолжается',
  },
});

export function chartWords(language: Language, pieces?: Pieces): ChartWords {
  const night = pieces?.night?.(1);
  return language === 'ru' ? ru(night, pieces?.toucan?.(1)) : en(night, pieces?.toucan?.(2));
}

/** One line of the box that says how resigning ends. */
export function describeEnding(guard: string, target: string | null, words: ChartWords): string {
  return target ? `${words.labels[guard]} → ${words.states[target]?.[0]}` : `${words.labels[guard]}`;
}
