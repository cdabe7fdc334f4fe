import { sum } from '../random.js';
import { dangerIn, HABITS, habitChances } from './habits.js';
import type { Holding } from './holding.js';
import type { Position } from './round.js';
import type { Situation } from './situation.js';
import { solvedChances } from './solution.js';

/** How likely a new rival is to play soundly, and to play at random. The habits share the rest. */
const PRIOR = { sound: 0.4, random: 0.09 };
/** How often a rival strays from their kind. A sound one may have solved the game to another answer. */
const SLIPS = { sound: 0.08, habit: 0.04 };

/** A number for each kind of rival: first the sound one, then the one who plays at random, and then each habit. */
export type ByKind = readonly number[];

/** The habits' chances depend on little, so each is worked out once. */
const worked = new Map<Position, Map<string, number[][]>>();

/** How likely each kind is before the rival has moved. */
export function priors(): ByKind {
  const unit = (1 - PRIOR.sound - PRIOR.random) / sum(HABITS.map(({ share }) => share));
  return [PRIOR.sound, PRIOR.random, ...HABITS.map(({ share }) => share * unit)];
}

/** For each of the mover's choices, the chance that each kind of rival makes it. */
export function chancesByKind(situation: Situation, position: Position, holding: Holding): ByKind[] {
  const danger = dangerIn(situation, position);
  const atPosition = worked.get(position) ?? new Map<string, number[][]>();
  const key = `${holding} ${danger}`;
  const unsound = atPosition.get(key) ?? unsoundChances(position, holding, danger);
  worked.set(position, atPosition.set(key, unsound));
  const sound = solvedChances(situation, position, holding);
  const even = 1 / unsound.length;
  return unsound.map((chances, at) => [withSlips(sound?.[at] ?? even, even, SLIPS.sound)].concat(chances));
}

function unsoundChances(position: Position, holding: Holding, danger: number): number[][] {
  const byHabit = HABITS.map((habit) => habitChances(habit, position, holding, danger));
  const choices = position.choices.get(holding) ?? [];
  const even = 1 / choices.length;
  return choices.map((_, at) => [
    even,
    ...byHabit.map((chances) => withSlips(chances[at] as number, even, SLIPS.habit)),
  ]);
}

/** Nobody is taken to keep to a strategy exactly, or one odd move would rule it out. */
function withSlips(chance: number, even: number, slips: number): number {
  return (1 - slips) * chance + slips * even;
}
