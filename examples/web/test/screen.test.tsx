import { GringoProvider } from '@gringo/react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { twinGames } from '../../../packages/core/test/twins.js';
import { openTable } from '../../../packages/headless/test/fakes.js';
import { GameScreen } from '../src/game/GameScreen.js';

test("twin games give the page's table the same HTML", () => {
  for (const [luck, viewer] of [0, 1, 'spectator'].entries()) {
    const { records, secrets } = twinGames(3, viewer, luck);
    const [first, second] = records.map(({ options, moves }) => {
      const { table } = openTable(options);
      return moves.slice(0, 60).map((move) => {
        table.seat(move.seat).send(move);
        return renderToString(
          <GringoProvider connection={viewer === 'spectator' ? table.spectator() : table.seat(viewer)}>
            <GameScreen nearest={0} />
          </GringoProvider>,
        );
      });
    });
    expect(secrets).toBeGreaterThan(0);
    expect(second).toEqual(first);
  }
});
