import type { View } from '@gringo/core';

/** Whether the traveller is choosing which card to give up, as under Skull's penalty. */
export function isOwnChoice({ phase, toAct, expedition }: View): boolean {
  return phase === 'penalty' && toAct[0] === expedition?.seat;
}
