/** The game's nouns and the other players' names, for the tutorial's notes. */
export interface TutorialNouns {
  /** "Day" */
  readonly day: string;
  /** "Days" */
  readonly days: string;
  /** "Night" */
  readonly night: string;
  /** "Toucan" */
  readonly toucan: string;
  /** "Toucans" */
  readonly toucans: string;
  /** "Europe", the player after the learner */
  readonly second: string;
  /** "Asia", the last of the three */
  readonly third: string;
}

/** The notes of `<gringo-game tutorial>` in their order, each with its English text. */
export interface TutorialLabels {
  /** "You hold three Days and one Night, and two Toucans win the game. To begin, put one Day face down." */
  readonly tutorialStart?: (nouns: TutorialNouns) => string;
  /** "Now bid how many cards you can turn over without meeting any Night. You know your own card, so 1 is a safe bid." */
  readonly tutorialSafeBid?: (nouns: TutorialNouns) => string;
  /** "Nobody bid higher, so you go on the expedition. Press your stack to turn your card over." */
  readonly tutorialExpedition?: (nouns: TutorialNouns) => string;
  /** "That earns one Toucan! The next will not come so cheaply. This time, set a trap: put down your Night." */
  readonly tutorialTrap?: (nouns: TutorialNouns) => string;
  /** "A bid makes your card look safe. Bid 1, and hope that someone bids higher." */
  readonly tutorialBait?: (nouns: TutorialNouns) => string;
  /** "Europe has taken the bait. Pass, and watch." */
  readonly tutorialPass?: (nouns: TutorialNouns) => string;
  /** "Europe needs two Days: their own card, and one from another stack. Yours looks safe…" */
  readonly tutorialWatch?: (nouns: TutorialNouns) => string;
  /** "The trap has closed. Meeting your Night costs them a card, which an opponent picks blind. Take it." */
  readonly tutorialPick?: (nouns: TutorialNouns) => string;
  /** "Europe is a card short, and whoever has none left is out. Put down your Night again." */
  readonly tutorialTrapAgain?: (nouns: TutorialNouns) => string;
  /** "Now bluff: bid 2, as if you had nothing to fear." */
  readonly tutorialBluff?: (nouns: TutorialNouns) => string;
  /** "They have called your bluff. Your own cards always come first, so you must turn over your Night." */
  readonly tutorialCalled?: (nouns: TutorialNouns) => string;
  /** "That is the price of a failed bluff: Asia now picks one of your cards, blind." */
  readonly tutorialPenalty?: (nouns: TutorialNouns) => string;
  /** "You have lost one Day, but nobody else knows which card is gone. Now play to win: put down one Day." */
  readonly tutorialLostCard?: (nouns: TutorialNouns) => string;
  /** "Put down your other Day. The more of the cards are your own, the safer a high bid is." */
  readonly tutorialSecondCard?: (nouns: TutorialNouns) => string;
  /** "Europe opened the auction, so their card is probably safe. Asia passed, and may have set a trap. Bid 3." */
  readonly tutorialHighBid?: (nouns: TutorialNouns) => string;
  /** "Turn over your own two cards first." */
  readonly tutorialOwnCards?: (nouns: TutorialNouns) => string;
  /** "One more, from the top of another stack. Europe is the one to trust." */
  readonly tutorialOtherStack?: (nouns: TutorialNouns) => string;
  /** "Two Toucans win, and that is the whole game. In a rematch, every choice is yours." */
  readonly tutorialEnd?: (nouns: TutorialNouns) => string;
}
