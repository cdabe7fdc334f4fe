import type { ChartLabels } from './labels.js';

// An app's nouns cannot be declined safely, so they stand in the nominative.
export const ru: ChartLabels = {
  chart: 'Диаграмма состояний игры',
  chartLegend: 'Что значит каждое состояние',

  stateStart: 'начальная позиция',
  aboutStart: () =>
    'Обычно у всех полный набор, но партию можно начать с меньшим числом карт или с наградами.',
  statePlacement: 'выкладка',
  aboutPlacement: 'Игроки по очереди кладут карту рубашкой вверх или, если она уже лежит, начинают торги.',
  stateAuction: 'торги',
  aboutAuction: 'Игроки по очереди повышают ставку или пасуют. Ставка — сколько карт нужно открыть.',
  stateExpedition: 'экспедиция',
  aboutExpedition: ({ night }) => `Победитель торгов открывает столько карт. ${night} означает провал.`,
  stateOwnCards: 'свои карты',
  aboutOwnCards: 'Победитель торгов, теперь путешественник, сначала открывает свои карты.',
  stateOtherStacks: 'чужие карты',
  aboutOtherStacks: 'Затем путешественник выбирает верхние карты чужих стопок.',
  stateSuccess: 'успех',
  aboutSuccess: ({ toucan }) => `Экспедиция удалась. Награда путешественника — ${toucan}.`,
  statePenalty: 'штраф',
  aboutPenalty: 'Экспедиция провалилась, и путешественник теряет карту.',
  stateBlindPick: 'вслепую',
  aboutBlindPick: () =>
    'Соперник тянет карту путешественника вслепую. По правилам Skull — тот, чья карта сорвала экспедицию.',
  stateOwnChoice: 'свой выбор',
  aboutOwnChoice: () =>
    'По правилам Skull путешественник, которого подвела своя карта, сам выбирает, что отдать.',
  stateCardGone: 'карта ушла',
  aboutCardGone: 'Карта вышла из игры. Какая именно, знает только путешественник.',
  stateElimination: 'выбывание',
  aboutElimination: () =>
    'Игрок без карт выбывает. Начинает следующий, а по правилам Skull — тот, чья карта его выбила.',
  stateVictory: 'победа',
  aboutVictory: () => 'Побеждает тот, кто собрал нужное число наград или остался в игре последним.',
  aboutLastPlayer: 'Все соперники выбыли, и побеждает последний оставшийся игрок.',
  stateRoot: 'сдача',
  aboutRoot:
    'Сдаться можно в любой момент. Стопка и ставка остаются до конца раунда. Если сдался путешественник, раунд окончен.',

  arrowPlace: 'положить',
  arrowBid: 'ставка',
  arrowPass: 'пас',
  arrowReveal: 'открыть',
  arrowDiscard: 'сброс',
  arrowResign: 'сдаться',
  arrowNobodyCanRaise: 'некому повысить',
  arrowResignedBidWins: 'лидер сдался',
  arrowOwnCardsAreUp: 'все открыты',
  arrowBidIsMet: 'хватит',
  arrowMetNight: ({ night }) => night,
  arrowTravellerChooses: ({ night }) => `${night} у себя\n(Skull)`,
  arrowEnoughToucans: ({ toucan }) => `последний\n${toucan}`,
  arrowNoCardsLeft: 'карт больше нет',
  arrowOnePlayerLeft: 'остался один',
  arrowNextRound: 'новый раунд',
  arrowLastRivalResigns: 'остался один',
  arrowTravellerResigns: 'путешественник',
  arrowMayResign: 'иначе игра продолжается',
};
