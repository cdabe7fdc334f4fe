import {
  type Face,
  type GameOptions,
  type GameRecord,
  type Move,
  makeRecord,
  type Seat,
  type Viewer,
} from '@gringo/core';

/** A few moves of a game that show one part of the rules. */
export interface Scene {
  readonly caption: string;
  readonly record: GameRecord;
  readonly opensAt: number;
  readonly viewer: Viewer;
}

const place = (seat: Seat, face: Face = 'day'): Move => ({ type: 'place', seat, face });
const bid = (seat: Seat, amount: number): Move => ({ type: 'bid', seat, amount });
const pass = (seat: Seat): Move => ({ type: 'pass', seat });
const reveal = (seat: Seat, target: Seat): Move => ({ type: 'reveal', seat, target });
const discard = (seat: Seat, index: number): Move => ({ type: 'discard', seat, index });

function scene(
  caption: string,
  options: GameOptions,
  before: Move[],
  shown: Move[],
  viewer: Viewer = 0,
): Scene {
  return {
    caption,
    record: makeRecord({ ...options, seed: 'manual' }, [...before, ...shown]),
    opensAt: before.length,
    viewer,
  };
}

const threeDays = [place(0), place(1), place(2)];
const trap = [place(0), place(1, 'night'), place(2), bid(0, 2), pass(1), pass(2)];

export const SCENES: Readonly<Record<string, Scene>> = {
  placement: scene(
    'Everyone places a card, two of them a second, and Asia opens the auction.',
    { players: 3 },
    [],
    [...threeDays, place(0, 'night'), place(1), bid(2, 1)],
  ),
  auction: scene(
    "Step through the rulebook's worked auction.",
    { players: 6 },
    [0, 1, 2, 3, 4, 5].map((seat) => place(seat)),
    [bid(0, 2), bid(1, 3), pass(2), bid(3, 5), pass(4), pass(5), pass(0), pass(1)],
    'spectator',
  ),
  expedition: scene(
    'South America turns over their own card first, finds three Days, and earns a Toucan.',
    { players: 3 },
    [...threeDays, bid(0, 3)],
    [reveal(0, 0), reveal(0, 2), reveal(0, 1)],
  ),
  penalty: scene(
    "South America meets Europe's Night, and Asia picks the card that they lose.",
    { players: 3 },
    trap,
    [reveal(0, 0), reveal(0, 1), discard(2, 0)],
  ),
  victory: scene(
    'South America has one Toucan, and wins with a second.',
    { players: 3, startPosition: [{ toucans: 1 }] },
    threeDays,
    [bid(0, 2), pass(1), pass(2), reveal(0, 0), reveal(0, 2)],
  ),
  skull: scene(
    "South America's bluff is called. They meet their own Night, and choose to give up a Day.",
    { players: 3, rules: { penalty: 'skull' } },
    [place(0, 'night'), place(1), place(2)],
    [bid(0, 1), pass(1), pass(2), reveal(0, 0), discard(0, 0)],
  ),
  glossary: scene(
    'The position in the glossary.',
    { players: 3 },
    [place(0, 'night'), place(1), place(2), place(0), bid(1, 3), pass(2), pass(0), reveal(1, 1)],
    [],
    1,
  ),
};
