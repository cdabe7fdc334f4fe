/** A way of playing. The search explains each opponent's past by these, and plays their future by them. */
export interface Style {
  /** How often it places a Night when it has the choice. */
  readonly trap: number;
  /** How readily it bids into its own Night, as a share of how readily it bids honestly. */
  readonly bluff: number;
  /** How many of other players' cards it dares to turn over. */
  readonly reach: number;
  /** How often it raises when the bid is within that reach. */
  readonly zeal: number;
  /** How often it places another card when it could open the auction. */
  readonly patience: number;
}

/** What a player knows when they choose. */
export interface Spot {
  /** The bid to beat: 0 before the auction. */
  readonly standingBid: number;
  readonly ownCards: number;
  /** How many of their own cards they can turn over before a Night. */
  readonly ownDays: number;
  readonly holdsDay: boolean;
  readonly holdsNight: boolean;
}

/** Every mix of a few values of each trait, from the timid to the reckless. */
export const STYLES: readonly Style[] = /* @__PURE__ */ listStyles();

function listStyles(): Style[] {
  const styles: Style[] = [];
  for (const trap of [0.03, 0.25, 0.4, 0.55, 0.95]) {
    for (const bluff of [0.02, 0.15, 0.45, 1]) {
      for (const reach of [0, 1, 2, 4, 60]) {
        for (const zeal of [0.65, 0.96]) {
          for (const patience of [0.05, 0.3, 0.75]) styles.push({ trap, bluff, reach, zeal, patience });
        }
      }
    }
  }
  return styles;
}

/** The chance that it bids, where it could place a card or pass instead. */
export function chanceOfBid(style: Style, spot: Spot): number {
  const { standingBid, ownCards, ownDays } = spot;
  const isBluff = ownDays < Math.min(standingBid + 1, ownCards);
  const candour = isBluff ? style.bluff : 1;
  if (standingBid > 0) return candour * style.zeal * comfort(standingBid + 1 - ownCards - style.reach);
  if (ownCards === 0) return 0;
  return spot.holdsDay || spot.holdsNight ? candour * (1 - style.patience) : 1;
}

/** How willing a player is to bid this many cards beyond their reach. */
function comfort(beyondReach: number): number {
  if (beyondReach < 0) return 1;
  if (beyondReach === 0) return 0.85;
  return beyondReach === 1 ? 0.2 : 0.02;
}

/** The chance that the card it places is a Night. */
export function chanceOfNight(style: Style, spot: Spot): number {
  if (!spot.holdsNight) return 0;
  return spot.holdsDay ? style.trap : 1;
}
