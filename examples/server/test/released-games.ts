import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { joinAs, soon } from './clients.js';

export const readPinned = (name) =>
  readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Opens the two tables that the first release stored, and plays each to its end. */
export async function playReleasedGames(url, { waiting, playing }) {
  const joinBoth = async (gameId) => [
    await joinAs(url, gameId, { token: '1'.repeat(32) }),
    await joinAs(url, gameId, { token: '2'.repeat(32) }),
  ];

  const early = await joinBoth(waiting);
  expect(early[1].state.lobby).toMatchObject({
    started: false,
    seat: 1,
    seats: [{ name: 'North' }, { name: 'Юг' }, { holder: 'free' }],
  });
  early[0].start();

  const late = await joinBoth(playing);
  expect(late[0].view()).toMatchObject({ viewer: 0, phase: 'auction', hand: { day: 3, night: 0 } });

  for (const players of [early, late]) {
    await soon(async () => {
      for (const player of players) {
        const move = player.view()?.legalMoves.at(-1);
        if (move) await player.send(move);
      }
      expect(players[0].view().phase).toBe('victory');
    });
  }
}
