import { applyMove, createGame, type GameRecord, type Move } from '@gringo/core';
import { createTable } from '@gringo/headless';

/** Starts a game, and gives the function that makes a move in it. */
export type Starter = (record: GameRecord) => (move: Move) => void;

export const startPure: Starter = ({ options }) => {
  let state = createGame(options);
  return (move) => {
    const result = applyMove(state, move);
    if (result.ok) state = result.state;
  };
};

export const startTable: Starter = ({ options }) => {
  const table = createTable(options);
  table.spectator().subscribe(({ view }) => view);
  return (move) => void table.seat(move.seat).send(move);
};

/** The time of the last quarter of each game's moves, over the second's. (Early views have no expedition in them.) */
export function growth(start: Starter, records: readonly GameRecord[], repeats: number): number {
  const ratios = Array.from({ length: repeats }, () => {
    let [early, last] = [0, 0];
    for (const record of records) {
      const make = start(record);
      const time = (moves: readonly Move[]): number => {
        const began = performance.now();
        for (const move of moves) make(move);
        return performance.now() - began;
      };
      const quarter = Math.floor(record.moves.length / 4);
      time(record.moves.slice(0, quarter));
      early += time(record.moves.slice(quarter, 2 * quarter));
      time(record.moves.slice(2 * quarter, -quarter));
      last += time(record.moves.slice(-quarter));
    }
    return last / early;
  });
  return median(ratios);
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;
}
