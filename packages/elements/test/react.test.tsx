// @vitest-environment happy-dom
import { createTable } from '@gringo/headless';
import { GringoProvider } from '@gringo/react';
import { cleanup, render, waitFor } from '@testing-library/react';
import { createRef, Fragment, StrictMode, version } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { GringoChart, GringoGame, GringoReplay, GringoTable } from '../src/react/index.js';
import { randomGame } from './games.js';

afterEach(cleanup);

test('this run has the React that it is meant for', () => {
  expect(version.split('.')[0]).toBe(process.env.REACT_MAJOR ?? '19');
});

describe.each([
  ['in StrictMode', StrictMode],
  ['without StrictMode', Fragment],
])('%s', (_, wrapper) => {
  test("a table and a chart take the provider's connection, unless they have their own", () => {
    const table = createTable({ players: 2 });
    const [provided, own] = [table.seat(0), table.seat(1)];
    const { container } = render(
      <GringoProvider connection={provided}>
        <GringoTable />
        <GringoChart connection={undefined} />
        <GringoTable connection={own} />
      </GringoProvider>,
      { wrapper },
    );
    expect([...container.children].map(({ connection }) => [provided, own].indexOf(connection))).toEqual([
      0, 0, 1,
    ]);
  });

  test('the latest listener hears each event once', async () => {
    const table = createTable({ players: 2 });
    const [old, latest] = [vi.fn(), vi.fn()];
    const connection = table.seat(1);
    const { rerender } = render(<GringoTable connection={connection} pace={0} onGringoEvent={old} />, {
      wrapper,
    });
    rerender(<GringoTable connection={connection} pace={0} onGringoEvent={({ detail }) => latest(detail)} />);
    await table.seat(0).send({ type: 'place', face: 'night' });
    await waitFor(() => expect(latest.mock.calls).toEqual([[{ type: 'cardPlaced', seat: 0, face: null }]]));
    expect(old).not.toHaveBeenCalled();
  });

  test('a game starts once, and a render with equal props keeps it', async () => {
    const [ref, onStart] = [createRef(), vi.fn()];
    const game = () => (
      <GringoGame ref={ref} players={3} options={{ rules: { toucansToWin: 1 } }} onStart={onStart} />
    );
    const { rerender } = render(game(), { wrapper });
    await ref.current.updateComplete;
    rerender(game());
    await ref.current.updateComplete;
    expect(onStart).toHaveBeenCalledOnce();
    expect(ref.current.table.save().options.players).toHaveLength(3);
  });

  test("a render does not undo the person's step, and a changed or dropped prop takes effect", async () => {
    const { record } = randomGame(6);
    const [ref, onStep] = [createRef(), vi.fn()];
    const replay = (props) => (
      <GringoReplay ref={ref} record={{ ...record }} noCoach onStep={onStep} {...props} />
    );
    const { rerender } = render(replay({ move: 2 }), { wrapper });
    await ref.current.updateComplete;
    ref.current.shadowRoot.querySelector('[aria-label="Next move"]').click();
    expect(onStep.mock.calls.map(([{ detail }]) => detail)).toEqual([{ move: 3, viewer: 'spectator' }]);

    const moves = [];
    for (const props of [{ move: 2 }, { move: 5 }, {}]) {
      rerender(replay(props));
      await ref.current.updateComplete;
      moves.push(ref.current.move);
    }
    expect(moves).toEqual([3, 5, 0]);
  });

  test("what is no property of the element is an attribute, as on any of React's tags", () => {
    const { container } = render(
      <GringoTable id="a" className="wide" lang="ru" hidden={false}>
        <p slot="empty">Wait</p>
      </GringoTable>,
      { wrapper },
    );
    const element = container.firstChild;
    expect([element.getAttributeNames().sort(), element.className, element.textContent]).toEqual([
      ['class', 'id', 'lang'],
      'wide',
      'Wait',
    ]);
  });
});
