// @vitest-environment happy-dom
import { makeRecord } from '@gringo/core';
import {
  GringoProvider,
  useConnection,
  useDeadline,
  useEvents,
  useGameEvent,
  useMoves,
  useResign,
  useStatus,
  useTable,
  useView,
} from '@gringo/react';
import { act, cleanup, render } from '@testing-library/react';
import * as React from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { place, refusal } from '../../core/test/play.js';
import { twinGames } from '../../core/test/twins.js';
import { byHand, fakeClock, firstMoveBot, openTable } from '../../headless/test/fakes.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  cleanup();
  const complaints = console.error.mock.calls;
  vi.restoreAllMocks();
  expect(complaints).toEqual([]);
});

function Everything() {
  return <pre>{JSON.stringify([useView(), useEvents(), useMoves().legal, useStatus()])}</pre>;
}

test('runs on the intended React', () => {
  expect(React.version.split('.')[0]).toBe(process.env.REACT_MAJOR ?? '19');
});

describe.each([
  ['with StrictMode', React.StrictMode],
  ['without StrictMode', React.Fragment],
])('%s', (_, Mode) => {
  /** Renders a hook under a provider. `seen` has what it gave in each render. */
  function mount(useHook, first) {
    const seen = [];
    function Probe() {
      seen.push(useHook());
      return null;
    }
    const page = (connection) => (
      <Mode>
        <GringoProvider connection={connection}>
          <Probe />
        </GringoProvider>
      </Mode>
    );
    const { rerender, unmount } = render(page(first));
    return { seen, now: () => seen.at(-1), connect: (connection) => rerender(page(connection)), unmount };
  }
  const move = (table, seat) => act(() => table.seat(seat).send(place(seat)));

  test('the hooks follow the connection', async () => {
    const { table, clock } = openTable({ turnTimeout: 500 });
    const { now } = mount(
      () => ({ view: useView(), events: useEvents(), deadline: useDeadline(), status: useStatus() }),
      table.seat(1),
    );
    await move(table, 0);
    expect(now()).toEqual({ ...table.seat(1).getSnapshot(), deadline: clock.now() + 500 });
    act(table.close);
    expect(now().status).toBe('closed');
  });

  test('useResign gives a way to resign only where the table allows it', async () => {
    const { table } = openTable({ allowResign: true });
    const { now, connect } = mount(useResign, openTable().table.seat(1));
    expect(now()).toBeUndefined();
    connect(table.seat(1));
    expect(await act(() => now()())).toEqual({ ok: true });
    expect(table.save().resignations).toEqual([{ seat: 1, at: 0 }]);
  });

  test("useConnection gives the provider's connection, and nothing outside one", () => {
    const seat = openTable().table.seat(1);
    expect(mount(useConnection, seat).now()).toBe(seat);
    const Lost = () => String(useConnection());
    expect(renderToString(<Lost />)).toBe('undefined');
  });

  test('a selector renders again only when its selection changes', async () => {
    const { table } = openTable();
    const sameHand = (a, b) => a.day === b.day && a.night === b.night;
    const { seen, now } = mount(
      () => [useView((view) => view.round), useView((view) => view.hand, sameHand)],
      table.seat(1),
    );
    const renders = seen.length;
    await move(table, 0);
    expect(seen).toHaveLength(renders);
    await move(table, 1);
    expect(now()).toEqual([1, { day: 2, night: 1 }]);
  });

  test('each new event is handled once, and none is replayed on mounting or on a change of connection', async () => {
    const { table } = openTable();
    await move(table, 0);
    const [all, bids] = [vi.fn(), vi.fn()];
    const { connect, unmount } = mount(
      () => [useGameEvent('*', all), useGameEvent('bidMade', bids)],
      table.seat(0),
    );
    await move(table, 1);
    connect(table.seat(2));
    await move(table, 2);
    unmount();
    await move(table, 0);
    expect(all.mock.calls).toEqual([
      [{ type: 'cardPlaced', seat: 1, face: null }],
      [{ type: 'cardPlaced', seat: 2, face: 'day' }],
    ]);
    expect(bids).not.toHaveBeenCalled();
  });

  test('an event from a move made in an earlier effect is not missed', () => {
    const { table } = openTable();
    const handler = vi.fn();
    mount(() => {
      React.useEffect(() => void table.seat(0).send(place(0), { at: 0 }), []);
      useGameEvent('cardPlaced', handler);
    }, table.spectator());
    expect(handler).toHaveBeenCalledOnce();
  });

  test("a handler that throws is reported, and hears the rest of the move's events", async () => {
    const { table, errors } = openTable({
      restore: makeRecord({ players: 2, seed: 1 }, [place(0), place(1)]),
    });
    const handler = vi.fn().mockImplementationOnce(() => {
      throw new Error('sound');
    });
    mount(() => useGameEvent('*', handler), table.seat(0));
    await act(() => table.seat(0).send({ type: 'bid', amount: 2 }));
    expect(handler.mock.calls.map(([event]) => event.type)).toEqual(['bidMade', 'auctionWon']);
    expect(errors).toEqual([new Error('sound')]);
  });

  test('a Suspense boundary hydrates after the game has moved on', async () => {
    const { table } = openTable();
    const page = (Child) => (
      <Mode>
        <GringoProvider connection={table.seat(1)}>
          <React.Suspense>
            <Child />
          </React.Suspense>
        </GringoProvider>
      </Mode>
    );
    const container = document.createElement('div');
    container.innerHTML = renderToString(page(Everything));
    const [load, onRecoverableError] = [byHand(), vi.fn()];
    const root = await act(async () =>
      hydrateRoot(container, page(React.lazy(load)), { onRecoverableError }),
    );
    await move(table, 0);
    await act(async () => load.calls[0].resolve({ default: Everything }));
    expect(container.textContent).toContain('"moveCount":1');
    expect(onRecoverableError).not.toHaveBeenCalled();
    act(() => root.unmount());
  });

  test('two sends from one render move once', async () => {
    const { table, moves } = openTable({ players: 2, bots: { 1: firstMoveBot } });
    const { now } = mount(useMoves, table.seat(0));
    const { send, legal } = now();
    await act(() => send(legal[0]).then(table.settled));
    expect(await act(() => send(legal[0]))).toEqual(refusal('stale-move'));
    expect(moves()).toHaveLength(2);
    expect(now().error.code).toBe('stale-move');
    await act(() => now().send({ type: 'place', face: 'night' }).then(table.settled));
    expect(now().error).toBeNull();
  });

  test('pending lasts until the answer, and neither it nor an error outlives a change of connection', async () => {
    const persist = byHand();
    const { table } = openTable({ persist });
    const { now, connect } = mount(useMoves, table.seat(0));
    act(() => void now().send(place(0)));
    expect(now().pending).toBe(true);
    connect(table.seat(1));
    expect(now()).toMatchObject({ pending: false, legal: [] });
    connect(table.seat(0));
    await act(async () => persist.calls[0].reject(new Error('away')));
    expect(now()).toMatchObject({ pending: false, error: null });
    act(() => void now().send(place(0)));
    await act(async () => persist.calls[1].resolve());
    expect(now()).toMatchObject({ pending: false, error: null, legal: [] });
  });

  describe('useTable', () => {
    function host(options) {
      const tables = new Set();
      function Game({ match = 1, players = 2, restore }) {
        const table = useTable({ players, seed: 1, restore, ...options }, [match]);
        React.useEffect(() => void tables.add(table), [table]);
        return (
          <GringoProvider connection={table.seat(1)}>
            <Everything />
          </GringoProvider>
        );
      }
      const statuses = () => [...tables].map((table) => table.spectator().getSnapshot().status);
      return { Game, tables, statuses };
    }

    test('makes one game with one inspector, reads its options once, and closes with the component', async () => {
      const [bot, inspect, clock] = [vi.fn(firstMoveBot), vi.fn(), fakeClock()];
      const { Game, statuses } = host({ bots: { 0: bot }, inspect, clock, turnTimeout: 100 });
      const { rerender, unmount } = render(<Game />, { wrapper: Mode });
      await act(() => clock.advance(0));
      rerender(<Game players={5} />);
      expect([statuses(), bot.mock.calls.length, clock.timers.size]).toEqual([['open'], 1, 1]);
      expect(inspect.mock.calls.filter(([message]) => message.type === '@xstate.actor')).toHaveLength(1);
      unmount();
      expect([statuses(), clock.timers.size]).toEqual([['closed'], 0]);
    });

    test('new deps close the table and make another', () => {
      const { Game, statuses } = host();
      const { rerender, container } = render(<Game />, { wrapper: Mode });
      rerender(<Game match={2} restore={makeRecord({ players: 2, seed: 1 }, [place(0)])} />);
      expect(statuses()).toEqual(['closed', 'open']);
      expect(container.textContent).toContain('"moveCount":1');
    });

    test('autoStart: false leaves the start to the app', async () => {
      const [bot, clock] = [vi.fn(firstMoveBot), fakeClock()];
      const { Game, tables } = host({ bots: { 0: bot }, autoStart: false });
      render(<Game />, { wrapper: Mode });
      await clock.advance(0);
      expect(bot).not.toHaveBeenCalled();
      await act(async () => [...tables][0].start());
      expect(bot).toHaveBeenCalledOnce();
    });

    test('closes if unmounted under a Suspense fallback, and not before', async () => {
      const { Game, statuses } = host();
      const Stuck = React.lazy(() => new Promise(() => {}));
      const page = (sibling) => (
        <React.Suspense fallback="Loading">
          <Game />
          {sibling}
        </React.Suspense>
      );
      const { rerender, unmount } = render(page(null), { wrapper: Mode });
      await act(async () => rerender(page(<Stuck />)));
      expect(statuses()).toEqual(['open']);
      await act(async () => unmount());
      expect(statuses()).toEqual(['closed']);
    });

    if (React.Activity) {
      test('starts inside a hidden Activity, whose events are not replayed when it is shown', async () => {
        const [bot, handler] = [vi.fn(firstMoveBot), vi.fn()];
        const Sounds = () => useGameEvent('*', handler);
        const Game = () => (
          <GringoProvider connection={useTable({ players: 2, bots: { 0: bot } }).seat(1)}>
            <Sounds />
          </GringoProvider>
        );
        const page = (mode) => (
          <React.Activity mode={mode}>
            <Game />
          </React.Activity>
        );
        const { rerender } = render(page('hidden'), { wrapper: Mode });
        await act(() => fakeClock().advance(0));
        expect(bot).toHaveBeenCalledOnce();
        rerender(page('visible'));
        expect(handler).not.toHaveBeenCalled();
      });

      test('plays on inside a hidden Activity, and closes if unmounted there', async () => {
        const clock = fakeClock();
        const { Game, tables, statuses } = host({ clock, turnTimeout: 100 });
        const page = (mode) => (
          <React.Activity mode={mode}>
            <Game />
          </React.Activity>
        );
        const { rerender, unmount } = render(page('visible'), { wrapper: Mode });
        rerender(page('hidden'));
        await act(() => clock.advance(100));
        expect([...tables][0].save().moves).toHaveLength(1);
        unmount();
        await clock.advance(0);
        expect(statuses()).toEqual(['closed']);
      });
    }

    test('renders on a server without starting, and hydrates', async () => {
      const [bot, clock] = [vi.fn(firstMoveBot), fakeClock()];
      const { Game } = host({ bots: { 0: bot }, clock, turnTimeout: 100, seed: undefined });
      const page = (
        <Mode>
          <Game />
        </Mode>
      );
      const container = document.createElement('div');
      container.innerHTML = renderToString(page);
      await clock.advance(0);
      expect([bot.mock.calls, clock.timers.size]).toEqual([[], 0]);
      const onRecoverableError = vi.fn();
      const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }));
      expect(container.textContent).toContain('"moveCount":1');
      expect(onRecoverableError).not.toHaveBeenCalled();
      act(() => root.unmount());
    });
  });
});

test('twin games give the same HTML', () => {
  for (const [luck, viewer] of [0, 1, 2].entries()) {
    const { records, secrets } = twinGames(3, viewer, luck);
    const [first, second] = records.map((record) =>
      record.moves.map((_, count) => {
        const { table } = openTable({ restore: { ...record, moves: record.moves.slice(0, count) } });
        return renderToString(
          <GringoProvider connection={table.seat(viewer)}>
            <Everything />
          </GringoProvider>,
        );
      }),
    );
    expect(secrets).toBeGreaterThan(0);
    expect(second).toEqual(first);
  }
});

test.each([useView, useMoves, useEvents, useDeadline, useStatus, useGameEvent, useResign])(
  '%o outside a provider names GringoProvider',
  (useHook) => {
    const Lost = () => useHook();
    expect(() => renderToString(<Lost />)).toThrow(/GringoProvider/);
  },
);

test('the hooks of a second copy of the package find the provider of the first', async () => {
  vi.resetModules();
  const second = await import('@gringo/react');
  const Phase = () => second.useView().phase;
  expect(second.useView).not.toBe(useView);
  const page = (
    <GringoProvider connection={openTable().table.seat(0)}>
      <Phase />
    </GringoProvider>
  );
  expect(renderToString(page)).toBe('placement');
});

test('useTable names deps that are no list', () => {
  const Game = () => useTable({ players: 2 }, 1);
  expect(() => renderToString(<Game />)).toThrow(/deps must be a list/);
});

test('a provider that is given a table instead of a connection says so', () => {
  expect(() => renderToString(<GringoProvider connection={openTable().table} />)).toThrow(/table\.seat\(0\)/);
});
