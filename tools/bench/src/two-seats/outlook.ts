/**
 * All that a challenger who knows the solution can learn from earlier rounds is one number: their belief, the chance
 * that the solution still has its Night. An outlook holds what they win from some point on, at evenly spaced beliefs.
 */
export class Outlook {
  /** Two numbers a belief: if in truth the solution has no Night, and if it has. */
  readonly wins: Float64Array;
  /** How often a game comes here, laid out like `wins`. */
  readonly flow: Float64Array;

  constructor(readonly beliefs: number) {
    this.wins = new Float64Array(2 * beliefs);
    this.flow = new Float64Array(2 * beliefs);
  }

  /** The belief at an index. It is never certain, so that the challenger has a plan for either truth. */
  beliefAt(index: number): number {
    return this.beliefs === 1 ? 0.5 : Math.min(0.999, Math.max(0.001, index / (this.beliefs - 1)));
  }

  /**
   * The index at which to play on. One between two whole numbers draws lots between them, leaning to the nearer
   * and, the lower the temperature, to the one that wins more.
   *
   * @param nightSurvives - What the belief is to be multiplied by, if the solution first loses a card.
   */
  locate(belief: number, nightSurvives = 1, temperature = 1): number {
    const position = belief * nightSurvives * (this.beliefs - 1);
    const below = Math.floor(position);
    if (position === below) return below;
    const lead = (hasNight: 0 | 1): number => this.winAt(below + 1, hasNight) - this.winAt(below, hasNight);
    const pull = ((1 - belief) * lead(0) + belief * lead(1)) / (4 * temperature);
    return Math.min(below + 1, Math.max(below, position + pull));
  }

  winAt(position: number, hasNight: 0 | 1): number {
    const below = Math.floor(position);
    const low = this.wins[2 * below + hasNight] as number;
    if (position === below) return low;
    return low + (position - below) * ((this.wins[2 * below + 2 + hasNight] as number) - low);
  }

  addFlow(position: number, hasNight: 0 | 1, amount: number): void {
    const below = Math.floor(position);
    const [at, above] = [2 * below + hasNight, amount * (position - below)];
    this.flow[at] = (this.flow[at] as number) + amount - above;
    if (position > below) this.flow[at + 2] = (this.flow[at + 2] as number) + above;
  }
}
