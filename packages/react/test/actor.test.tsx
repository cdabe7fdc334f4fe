// @vitest-environment happy-dom
import { gringoMachine, makeRecord } from '@gringo/core';
import { useTable } from '@gringo/react';
import { act, cleanup, renderHook } from '@testing-library/react';
import { useMachine } from '@xstate/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { setup } from 'xstate';
import { place } from '../../core/test/play.js';

const options = { players: 2, seed: 1 };
const bots = { 1: ({ view }) => view.legalMoves[0] };

const match = setup({ actors: { gringoMachine } }).createMachine({
  context: ({ input }) => ({ game: input }),
  initial: 'playing',
  states: {
    playing: {
      invoke: {
        id: 'game',
        src: 'gringoMachine',
        input: ({ context }) => context.game,
        onDone: 'between',
        onError: 'failed',
      },
      on: { quit: 'between' },
    },
    between: { on: { next: 'playing' } },
    failed: {},
  },
});

afterEach(cleanup);

describe.each([true, false])('useTable({ actor }), with StrictMode %s', (reactStrictMode) => {
  function show(input = options, snapshot = undefined) {
    const onMove = vi.fn();
    const hook = renderHook(
      () => {
        const [state, send, parent] = useMachine(match, { input, snapshot });
        return { state, send, parent, table: useTable({ actor: state.children.game, bots, onMove }) };
      },
      { reactStrictMode },
    );
    return { ...hook, onMove, now: () => hook.result.current };
  }

  test("plays on the machine's child, and tells each move once", async () => {
    const { now, onMove } = show();
    await act(() => now().table.seat(0).send(place(0, 'night')));
    await act(() => now().table.settled());
    await act(async () => now().state.children.game.send(place(0)));
    expect(onMove.mock.calls.map(([{ move }]) => move)).toEqual([
      place(0, 'night'),
      place(1),
      place(0),
      place(1),
    ]);
  });

  test('keeps the last table, with its victory, and makes a new one for the next actor', async () => {
    const { now } = show();
    const first = now().table;
    await act(() => first.resign(1));
    expect([now().state.value, now().table === first]).toEqual(['between', true]);
    expect(first.seat(0).getSnapshot()).toMatchObject({ status: 'open', view: { winner: 0 } });
    await act(async () => now().send({ type: 'next' }));
    expect(now().table.seat(0).getSnapshot()).toMatchObject({ status: 'open', events: [] });
    expect(first.seat(0).getSnapshot().status).toBe('closed');
  });

  test('closes when the machine leaves the game, and goes on from a persisted snapshot', async () => {
    const { now } = show({ restore: makeRecord(options, [place(0)]) });
    await act(() => now().table.settled());
    const stored = JSON.parse(JSON.stringify(now().parent.getPersistedSnapshot()));
    await act(async () => now().send({ type: 'quit' }));
    expect(now().table.seat(0).getSnapshot().status).toBe('closed');
    const { table } = show(options, stored).now();
    expect(await act(() => table.seat(0).send(place(0), { at: 2 }))).toEqual({ ok: true });
  });

  test('gives undefined for a game that cannot be opened, which reaches onError', async () => {
    const { now } = show({ restore: makeRecord(options, [place(1)]) });
    await act(async () => {});
    expect([now().state.value, now().table]).toEqual(['failed', undefined]);
  });

  test('gives undefined until there is an actor', () => {
    const { result } = renderHook(() => useTable({ actor: undefined }), { reactStrictMode });
    expect(result.current).toBeUndefined();
  });
});
