import { applyMove, createGame, legalMoves, makeRecord, resign } from '@gringo/core';
import fc from 'fast-check';
import { publicView, randomInts } from './play.js';

export const resigns = (seat) => ({ type: 'resign', seat });

/** A move or a resignation, in the shape that the actor takes. */
export const act = (state, action) =>
  action.type === 'resign' ? resign(state, action.seat) : applyMove(state, action);

function recordOf(options, actions) {
  const [moves, resignations] = [[], []];
  for (const action of actions) {
    if (action.type === 'resign') resignations.push({ seat: action.seat, at: moves.length });
    else moves.push(action);
  }
  return makeRecord(options, moves, resignations);
}

/** A whole game of random moves, in which now and then someone resigns. */
export function mixedGame(options, luck, resignOnceIn = 25) {
  const random = randomInts(luck);
  const pick = (list) => list[random(list.length)];
  let state = createGame(options);
  const steps = [];
  while (publicView(state).winner === null) {
    const legal = legalMoves(state);
    if (legal.length === 0) throw new Error('The game is stuck.');
    const stillIn = publicView(state).players.filter((player) => !player.eliminated);
    const low = legal.filter((move) => (move.amount ?? 0) <= 3);
    const action = random(resignOnceIn) === 0 ? resigns(pick(stillIn).seat) : (pick(low) ?? legal[0]);
    const { state: after, events } = act(state, action);
    steps.push({ before: state, action, after, events });
    state = after;
  }
  const actions = steps.map((step) => step.action);
  return { options: state.options, steps, actions, end: state, record: recordOf(state.options, actions) };
}

const startingSeat = fc
  .record({ days: fc.nat(3), nights: fc.nat(1), toucans: fc.nat(1) }, { requiredKeys: [] })
  .filter(({ days, nights }) => days !== 0 || nights !== 0);

const anyVariant = fc.integer({ min: 2, max: 7 }).chain((players) =>
  fc.record({
    players: fc.constant(players),
    firstSeat: fc.nat(players - 1),
    seed: fc.integer(),
    rules: fc.record({ penalty: fc.constantFrom('gringo', 'skull') }),
    startPosition: fc.array(startingSeat, { maxLength: players }),
  }),
);

/** Checks a property of whole games that mix every variant, the same ones on every run. */
export function forAllMixedGames(numRuns, check) {
  fc.assert(
    fc.property(anyVariant, fc.nat(), fc.constantFrom(8, 30, 1000), (options, luck, resignOnceIn) => {
      check(mixedGame(options, luck, resignOnceIn));
    }),
    { seed: 2026, numRuns },
  );
}
