import { applyMove, createGame, legalMoves, makeRecord, resign, viewFor } from '@gringo/core';

/** A seeded random game of any size and penalty. In two of three, players now and then resign. */
export function randomGame(seed) {
  let value = seed * 7919 + 1;
  const below = (limit) => {
    value = (value * 48271) % 2147483647;
    return Math.floor(value / 16) % limit;
  };
  const players = 2 + (seed % 5);
  const start = createGame({
    players,
    seed,
    rules: { penalty: seed % 2 ? 'skull' : 'gringo' },
    startPosition: [{ days: 1 }],
  });
  const steps = [];
  const moves = [];
  const resignations = [];
  for (let state = start; viewFor(state, 'spectator').winner === null; state = steps.at(-1).state) {
    const view = viewFor(state, 'spectator');
    const seat = below(players);
    if (seed % 3 && below(14) === 0 && !view.players[seat].eliminated) {
      resignations.push({ seat, at: moves.length });
      steps.push({ action: { type: 'resign', seat }, ...resign(state, seat) });
    } else {
      const legal = legalMoves(state, view.toAct[0]);
      moves.push(legal[below(legal.length)]);
      steps.push({ action: moves.at(-1), ...applyMove(state, moves.at(-1)) });
    }
  }
  return { start, steps, record: makeRecord(start.options, moves, resignations) };
}
