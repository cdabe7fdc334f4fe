import { applyMove, createGame, legalMoves, makeRecord, viewFor } from '@gringo/core';
import fc from 'fast-check';
import { expect } from 'vitest';

export const place = (seat, face = 'day') => ({ type: 'place', seat, face });
export const bid = (seat, amount) => ({ type: 'bid', seat, amount });
export const pass = (seat) => ({ type: 'pass', seat });
export const reveal = (seat, target) => ({ type: 'reveal', seat, target });
export const discard = (seat, index = 0) => ({ type: 'discard', seat, index });

export const seats = (count) => Array.from({ length: count }, (_, seat) => seat);
export const everyonePlaces = (count, face = 'day') => seats(count).map((seat) => place(seat, face));
export const publicView = (state) => viewFor(state, 'spectator');
/** A view as the golden files have it, which were written before it had `step`. */
export const withoutStep = ({ step, ...view }) => view;

export const refusal = (code) => ({ ok: false, error: { code, message: expect.any(String) } });
export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Makes moves that must all be accepted. */
export function advance(start, moves) {
  let state = start;
  const events = [];
  for (const move of moves) {
    const result = applyMove(state, move);
    if (!result.ok) throw new Error(`${JSON.stringify(move)} was refused: ${result.error.message}`);
    state = result.state;
    events.push(...result.events);
  }
  return { state, events };
}

export const play = (options, moves = []) => advance(createGame({ seed: 'test', ...options }), moves).state;

/** The seat to act places their first card in hand, so does everyone else, and they fail on their own Night. */
export function failOnOwnNight(start) {
  const [traveller] = publicView(start).toAct;
  let { state } = advance(start, [place(traveller, 'night')]);
  while (publicView(state).toAct[0] !== traveller) state = advance(state, [legalMoves(state)[0]]).state;
  state = advance(state, [bid(traveller, 1)]).state;
  while (publicView(state).phase === 'auction')
    state = advance(state, [pass(publicView(state).toAct[0])]).state;
  return advance(state, [reveal(traveller, traveller)]).state;
}

/** Peeks through the shuffle, as only a test may. */
export function pickOf(state, face) {
  return legalMoves(state).find((move) => applyMove(state, move).events[0].face === face);
}

/** Takes the Days of the seat to act, one a round, and leaves them in the penalty with only their Night. */
export function downToLastCard(start) {
  let state = failOnOwnNight(start);
  while (pickOf(state, 'day')) state = failOnOwnNight(advance(state, [pickOf(state, 'day')]).state);
  return state;
}

export function randomInts(seed) {
  let word = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return Math.floor((word / 2 ** 32) * bound);
  };
}

/** A whole game of random legal moves, with the state before and after each. */
export function randomGame(options, luck) {
  const random = randomInts(luck);
  let state = createGame(options);
  const steps = [];
  for (let legal = legalMoves(state); legal.length > 0; legal = legalMoves(state)) {
    const ofTypeOf = legal[random(legal.length)].type;
    const low = legal.filter((move) => move.type === ofTypeOf && (move.amount ?? 0) <= 4);
    const move = low.length > 0 ? low[random(low.length)] : legal.at(-1);
    const { state: after, events } = advance(state, [move]);
    steps.push({ before: state, move, after, events });
    state = after;
  }
  const moves = steps.map((step) => step.move);
  return { options: state.options, steps, moves, end: state, record: makeRecord(state.options, moves) };
}

const anyOptions = fc.integer({ min: 2, max: 7 }).chain((players) =>
  fc.record({
    players: fc.constant(players),
    firstSeat: fc.nat(players - 1),
    seed: fc.oneof(fc.string(), fc.integer()),
    rules: fc.record(
      {
        days: fc.integer({ min: 1, max: 5 }),
        nights: fc.integer({ min: 1, max: 3 }),
        toucansToWin: fc.integer({ min: 1, max: 5 }),
      },
      { requiredKeys: [] },
    ),
  }),
);

/** Checks a property of whole random games, the same ones on every run. */
export function forAllGames(numRuns, check) {
  fc.assert(
    fc.property(anyOptions, fc.nat(), (options, luck) => {
      check(randomGame(options, luck), luck);
    }),
    { seed: 2026, numRuns },
  );
}
