/** What everyone knows when a player chooses. */
export interface Moment {
  /** The bid to beat: 0 before the auction. */
  readonly standingBid: number;
  readonly tableCards: number;
  readonly ownCards: number;
  readonly handCards: number;
  /** Who is one Toucan from winning: the player, any of their opponents, and the highest bidder. */
  readonly selfNearWin: boolean;
  readonly rivalNearWin: boolean;
  readonly bidderNearWin: boolean;
  /** For each opponent, least first, how much their card scares someone who remembers Nights. A stranger's is 1. */
  readonly scares: readonly number[];
}

/** One form of a trait: a chance, which may depend on the cards that are down and on the amount of a bid. */
export type Form = (moment: Omit<Moment, 'standingBid' | 'bidderNearWin'>, amount: number) => number;

const rates = (...chances: number[]): Form[] => chances.map((chance) => () => chance);

/** Whether a bid with this much room below a limit is made. A loose player's limit is blurred. */
const within = (room: number, blur: number): number =>
  0.5 + (0.5 * room) / Math.sqrt(room * room + blur * blur);

/** The ways in which players judge a bid: by the cards that it needs, by whose they are, or by the table's size. */
const MEASURES: readonly Form[] = [
  ({ ownCards }, amount) => amount - ownCards,
  ({ ownCards, scares }, amount) => {
    let total = 0;
    for (let card = 0; card < amount - ownCards; card++) total += scares[card % scares.length] ?? 1;
    return total;
  },
  ({ ownCards, tableCards }, amount) => (4 * (amount - ownCards)) / Math.max(1, tableCards - ownCards),
];

/**
 * All the ways in which players differ, each with the forms that it may take. A player has one form of each trait,
 * in any combination, and each is learned by itself.
 */
export const TRAITS = /* @__PURE__ */ listTraits();

export type Trait = keyof typeof TRAITS;

function listTraits() {
  return {
    /** Places a Night, when there is the choice. */
    trap: [
      ...rates(0.02, 0.13, 0.25, 0.37, 0.5, 0.65, 0.8, 0.97),
      ...[
        [0.03, 0.25],
        [0.1, 0.7],
        [0.4, 0.05],
        [0.8, 0.15],
      ].map(
        ([first = 0, later = 0]): Form =>
          ({ ownCards }) =>
            ownCards === 0 ? first : later,
      ),
      ({ handCards }) => 1 / handCards,
    ],
    /** Places a Night after all, because an opponent is near winning. */
    alarm: rates(0, 0.3, 0.7, 0.97),
    /** Places a Day after all, because they are near winning themselves. */
    greed: rates(0, 0.6, 0.97),
    /** Places another card, when a safe bid could open the auction. */
    patience: [
      ...rates(0.02, 0.12, 0.3, 0.55, 0.95),
      ({ ownCards }) => (ownCards < 2 ? 0.95 : 0.05),
      ({ ownCards }) => 0.7 / ownCards,
    ],
    /** Would bid as high as this amount, with only Days down. */
    nerve: MEASURES.flatMap((measure) =>
      [0.5, 1.5, 2.5, 3.5, 4.5, 6.5].flatMap((limit) =>
        [0.2, 0.9].map(
          (blur): Form =>
            (moment, amount) =>
              within(limit - measure(moment, amount), blur),
        ),
      ),
    ),
    /** Bids their limit at once. */
    leap: rates(0.02, 0.35, 0.7, 0.98),
    /** Bids over their own Night. */
    bluff: rates(0.01, 0.07, 0.16, 0.32, 0.6, 0.95),
    /** Bluffs with just the bid that they would make honestly, and not with the lowest. */
    disguise: rates(0.03, 0.95),
    /** Would make this amount as a lowest bluff. */
    bluffNerve: [
      ...[1.5, 2.5, 3.5].map(
        (limit): Form =>
          (_, amount) =>
            within(limit - amount, 0.3),
      ),
      ({ tableCards }, amount) => (amount < tableCards ? 1 : 0.1),
    ],
    /** Raises a near winner's bid, where they would have passed. */
    defiance: rates(0.01, 0.35, 0.85),
    /** Makes any legal move, without thought. */
    whim: rates(0.015, 0.1, 0.3, 1),
  } satisfies Record<string, Form[]>;
}
