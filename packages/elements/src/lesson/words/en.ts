import type { TutorialLabels } from './labels.js';

export const en: Required<TutorialLabels> = {
  tutorialStart: ({ day, days, night, toucans }) =>
    `You hold three ${days} and one ${night}, and two ${toucans} win the game. To begin, put one ${day} face down.`,
  tutorialSafeBid: ({ night }) =>
    `Now bid how many cards you can turn over without meeting any ${night}. You know your own card, so 1 is a safe bid.`,
  tutorialExpedition: () =>
    'Nobody bid higher, so you go on the expedition. Press your stack to turn your card over.',
  tutorialTrap: ({ night, toucan }) =>
    `That earns one ${toucan}! The next will not come so cheaply. This time, set a trap: put down your ${night}.`,
  tutorialBait: () => 'A bid makes your card look safe. Bid 1, and hope that someone bids higher.',
  tutorialPass: ({ second }) => `${second} has taken the bait. Pass, and watch.`,
  tutorialWatch: ({ days, second }) =>
    `${second} needs two ${days}: their own card, and one from another stack. Yours looks safe…`,
  tutorialPick: ({ night }) =>
    `The trap has closed. Meeting your ${night} costs them a card, which an opponent picks blind. Take it.`,
  tutorialTrapAgain: ({ night, second }) =>
    `${second} is a card short, and whoever has none left is out. Put down your ${night} again.`,
  tutorialBluff: () => 'Now bluff: bid 2, as if you had nothing to fear.',
  tutorialCalled: ({ night }) =>
    `They have called your bluff. Your own cards always come first, so you must turn over your ${night}.`,
  tutorialPenalty: ({ third }) =>
    `That is the price of a failed bluff: ${third} now picks one of your cards, blind.`,
  tutorialLostCard: ({ day }) =>
    `You have lost one ${day}, but nobody else knows which card is gone. Now play to win: put down one ${day}.`,
  tutorialSecondCard: ({ day }) =>
    `Put down your other ${day}. The more of the cards are your own, the safer a high bid is.`,
  tutorialHighBid: ({ second, third }) =>
    `${second} opened the auction, so their card is probably safe. ${third} passed, and may have set a trap. Bid 3.`,
  tutorialOwnCards: () => 'Turn over your own two cards first.',
  tutorialOtherStack: ({ second }) =>
    `One more, from the top of another stack. ${second} is the one to trust.`,
  tutorialEnd: ({ toucans }) =>
    `Two ${toucans} win, and that is the whole game. In a rematch, every choice is yours.`,
};
