import type { Seat } from '@gringo/core';
import type { Round } from '../history.js';
import { sum } from '../random.js';
import type { Scene } from './scene.js';

/** What draws a traveller to a stack: few Nights seen there, an owner who has bid, and a low seat number. */
interface Taste {
  readonly memory: number;
  readonly trust: number;
  readonly order: number;
}

export const TASTES: readonly Taste[] = /* @__PURE__ */ listTastes();

function listTastes(): Taste[] {
  return [0, 6].flatMap((memory) =>
    [0, 3].flatMap((trust) => [0, 1.5].map((order) => ({ memory, trust, order }))),
  );
}

/** How often a traveller picks any stack, whatever their taste. */
const SLIPS = 0.1;

/** How much a stack appeals to a traveller, in proportion to the others. */
export function appealOf({ memory, trust, order }: Taste, seat: Seat, scene: Scene, hasBid: boolean): number {
  return Math.exp(trust * Number(hasBid) - memory * (scene[seat] as Scene[number]).scare - order * seat);
}

export function averageTaste(weights: readonly number[]): Taste {
  const mean = (key: keyof Taste): number =>
    sum(TASTES.map((taste, at) => taste[key] * (weights[at] as number)));
  return { memory: mean('memory'), trust: mean('trust'), order: mean('order') };
}

/** For each of {@link TASTES}, the chance that this seat would have chosen the stacks that it did in a round. */
export function chancesOfReveals(seat: Seat, { conduct, reveals }: Round, scene: Scene): number[] {
  const hidden = conduct.map(({ placed }, owner) => (owner === seat ? 0 : placed));
  const haveBid = conduct.map(({ acts }) => acts.some(({ type }) => type === 'bid'));
  let chances = TASTES.map(() => 1);
  for (const { traveller, owner, timedOut } of reveals) {
    if (traveller !== seat || !hidden[owner]) continue;
    const stacks = [...hidden.keys()].filter((other) => hidden[other]);
    hidden[owner] -= 1;
    if (timedOut) continue;
    chances = TASTES.map((taste, at) => {
      const appeal = (other: Seat): number => appealOf(taste, other, scene, haveBid[other] as boolean);
      return (
        (chances[at] as number) *
        (((1 - SLIPS) * appeal(owner)) / sum(stacks.map(appeal)) + SLIPS / stacks.length)
      );
    });
  }
  return chances;
}
