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
  readonly notes: Readonly<Record<number, string>>;
  readonly opensAt: number;
  readonly viewer: Viewer;
}

const place = (seat: Seat, face: Face = 'day'): Move => ({ type: 'place', seat, face });
const bid = (seat: Seat, amount: number): Move => ({ type: 'bid', seat, amount });
const pass = (seat: Seat): Move => ({ type: 'pass', seat });
const reveal = (seat: Seat, target: Seat): Move => ({ type: 'reveal', seat, target });
const discard = (seat: Seat, index: number): Move => ({ type: 'discard', seat, index });

/** `shown` has the moves to step through, and between them the note on each position. */
function scene(
  caption: string,
  options: GameOptions,
  before: Move[],
  shown: (Move | string)[],
  viewer: Viewer = 0,
): Scene {
  const moves = [...before];
  const notes: Record<number, string> = {};
  for (const step of shown) {
    if (typeof step === 'string') notes[moves.length] = step;
    else moves.push(step);
  }
  return {
    caption,
    record: makeRecord({ ...options, seed: 'manual' }, moves),
    notes,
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
    [
      'With no card down, a player must place one (rule 7).',
      place(0),
      'You see the faces of your own cards only (rule 4).',
      place(1),
      'This may be a Day or a Night.',
      place(2),
      'Now each turn is another card or the first bid (rule 6).',
      place(0, 'night'),
      'The Night is on top, so it would be turned over first.',
      place(1),
      'Five cards are down, so Asia may bid from 1 to 5.',
      bid(2, 1),
      'The auction is open, and no more cards go down (rule 10).',
    ],
  ),
  auction: scene(
    "Step through the rulebook's worked auction.",
    { players: 6 },
    [0, 1, 2, 3, 4, 5].map((seat) => place(seat)),
    [
      'Six cards are down, so a bid is from 1 to 6 (rule 9).',
      bid(0, 2),
      'A bid promises to turn over that many Days.',
      bid(1, 3),
      'Each bid must be higher than the last (rule 10).',
      pass(2),
      'Asia is out of this auction for good (rule 11).',
      bid(3, 5),
      'A bid may jump.',
      pass(4),
      'Only a bid of all six cards would be higher.',
      pass(5),
      'The first two bidders have not passed, so they are asked again.',
      pass(0),
      'Only Europe can still outbid Africa.',
      pass(1),
      'Everyone else has passed, so Africa travels (rule 12).',
    ],
    'spectator',
  ),
  expedition: scene(
    'South America turns over their own card first, finds three Days, and earns a Toucan.',
    { players: 3 },
    [...threeDays, bid(0, 3)],
    [
      "The traveller's own cards come first (rule 15).",
      reveal(0, 0),
      'Now any other stack will do, from the top (rule 16).',
      reveal(0, 2),
      'Two Days are up, and the bid needs a third.',
      reveal(0, 1),
      'Nothing but Days earns a Toucan (rule 17).',
    ],
  ),
  penalty: scene(
    "South America meets Europe's Night, and Asia picks the card that they lose.",
    { players: 3 },
    trap,
    [
      'South America has bid 2, and knows only one of the cards.',
      reveal(0, 0),
      'The second must come from Europe or Asia.',
      reveal(0, 1),
      'A Night ends the expedition (rule 18). Any opponent may pick (rule 20).',
      discard(2, 0),
      'Only South America learns which card is gone (rule 21).',
    ],
  ),
  elimination: scene(
    'South America loses their last card, and is out.',
    { players: 3, startPosition: [{ days: 1, nights: 0 }] },
    trap,
    [
      'South America has one card left, and stakes it on a bid of 2.',
      reveal(0, 0),
      'Their own card is safe.',
      reveal(0, 1),
      'This Night costs them that last card.',
      discard(1, 0),
      'With no cards they are out (rule 22), and the next player starts (rule 25).',
      place(1),
      'Europe and Asia play on alone.',
    ],
  ),
  victory: scene(
    'South America has one Toucan, and wins with a second.',
    { players: 3, startPosition: [{ toucans: 1 }] },
    threeDays,
    [
      'One more success would win the game.',
      bid(0, 2),
      'To stop South America, someone must bid 3 or have set a trap.',
      pass(1),
      'Is Europe hiding a Night?',
      pass(2),
      'Nobody has bid higher.',
      reveal(0, 0),
      'It all rests on the choice of a stack.',
      reveal(0, 2),
      'A second Toucan wins (rule 26).',
    ],
  ),
  skull: scene(
    "South America's bluff is called. They meet their own Night, and choose to give up a Day.",
    { players: 3, rules: { penalty: 'skull' } },
    [place(0, 'night'), place(1), place(2)],
    [
      "South America's card is a Night.",
      bid(0, 1),
      'This bid is a bluff: it needs someone to bid higher.',
      pass(1),
      'Europe does not take the bait.',
      pass(2),
      'Nor does Asia, and own cards come first (rule 15).',
      reveal(0, 0),
      'After their own Night, the traveller chooses the card (rule 29).',
      discard(0, 0),
      'They keep the Night, and nobody else knows that.',
    ],
  ),
  glossary: scene(
    'The position in the glossary.',
    { players: 3 },
    [place(0, 'night'), place(1), place(2), place(0), bid(1, 3), pass(2), pass(0), reveal(1, 1)],
    [],
    1,
  ),
};
