import { sum } from '../random.js';
import { type Belief, branch, weightOf } from './evidence.js';
import { type Holding, NO_NIGHT } from './holding.js';
import type { Play } from './retell.js';
import { type BySide, bySide, nightMet, otherSide, type Position, type Side } from './round.js';
import { type Situation, situationAfter } from './situation.js';
import { solvedValue } from './solution.js';

/** The bot expects to outplay this rival in later rounds too, so it multiplies the solved odds by this. */
const EDGE = 2;
/** Lines that the rival takes less often than this are not worth following. */
const NEGLIGIBLE = 0.01;

/** The bot's chance to win after each of its choices, if it plays the rest of the round as well as it can. */
export function replyValues({ situation, rivalSide, path }: Play, holding: Holding, now: Belief): number[] {
  const side = otherSide(rivalSide);
  const negligible = NEGLIGIBLE * weightOf(now);
  const choiceValues = (position: Position, held: Holding, belief: Belief): number[] =>
    (position.choices.get(held) ?? []).map((choice) => value(choice.next, choice.holding, belief));

  function value(position: Position, held: Holding, belief: Belief): number {
    if (position.isOver) {
      const valueAgainst = (theirs: Holding): number =>
        valueOfEnding(situation, position, bySide(side, held, theirs), side);
      return mean([...belief].map(([theirs, weights]) => [valueAgainst(theirs), sum(weights)]));
    }
    if (position.turn === side) return Math.max(...choiceValues(position, held, belief));
    const branches = [...branch(belief, situation, position)].map(([next, onward]) => ({
      next,
      onward,
      weight: weightOf(onward),
    }));
    const least = Math.min(negligible, Math.max(...branches.map(({ weight }) => weight)));
    return mean(
      branches
        .filter(({ weight }) => weight >= least)
        .map(({ next, onward, weight }) => [value(next, held, onward), weight]),
    );
  }
  return choiceValues(path.at(-1) as Position, holding, now);
}

function mean(weighted: readonly (readonly [value: number, weight: number])[]): number {
  return sum(weighted.map(([value, weight]) => value * weight)) / sum(weighted.map(([, weight]) => weight));
}

/** One side's chance to win the game once this auction is over. */
function valueOfEnding(situation: Situation, end: Position, holdings: BySide<Holding>, side: Side): number {
  const night = nightMet(end, holdings);
  const next = situationAfter(situation, end, night);
  const travels = end.turn === side;
  if (!next) return Number(travels === (night === null));
  const valueWith = (held: Holding): number => {
    const travellerWins = solvedValue(next, [held, holdings[otherSide(end.turn)]]);
    const win = travels ? travellerWins : 1 - travellerWins;
    return (EDGE * win) / (EDGE * win + 1 - win);
  };
  const nightLost = night === null ? 0 : 1 / situation[end.turn].cards;
  return (1 - nightLost) * valueWith(holdings[end.turn]) + nightLost * valueWith(NO_NIGHT);
}
