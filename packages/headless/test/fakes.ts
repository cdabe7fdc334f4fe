import { connectRemote, createTable, serveConnection } from '@gringo/headless';
import { onTestFinished, vi } from 'vitest';

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

export function fakeClock(start = 1_000_000) {
  let time = start;
  const timers = new Set();
  return {
    timers,
    now: () => time,
    setTimeout(callback, ms) {
      const timer = { callback, due: time + ms };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
    async advance(ms) {
      const end = time + ms;
      for (;;) {
        await flush();
        const [next] = [...timers].sort((a, b) => a.due - b.due);
        if (!next || next.due > end) break;
        timers.delete(next);
        time = next.due;
        next.callback();
      }
      time = end;
    },
  };
}

/** A function whose calls wait until the test answers them. */
export function byHand() {
  const calls = [];
  const call = (input) => new Promise((resolve, reject) => calls.push({ input, resolve, reject }));
  return Object.assign(call, { calls });
}

export const firstMoveBot = ({ view }) => view.legalMoves[0];

export function openTable(options = {}) {
  const clock = options.clock ?? fakeClock();
  const errors = [];
  const table = createTable({
    players: 3,
    seed: 'test',
    onError: (error) => errors.push(error),
    ...options,
    clock,
  });
  onTestFinished(table.close);
  return { table, clock, errors, moves: () => table.save().moves };
}

/** Two ends of a channel. Each end's `sent` lists what it said, and `cut` closes both. */
export function channelPair({ deliver = queueMicrotask, rewrite = (text) => text } = {}) {
  const listeners = [new Set(), new Set()];
  const [host, player] = [0, 1].map((side) => ({
    sent: [],
    send(text) {
      this.sent.push(text);
      deliver(() => {
        for (const { onMessage } of listeners[1 - side]) onMessage(rewrite(text));
      });
    },
    listen(onMessage, onClose) {
      const listener = { onMessage, onClose };
      listeners[side].add(listener);
      return () => listeners[side].delete(listener);
    },
  }));
  const all = () => listeners.flatMap((side) => [...side]);
  return { host, player, listening: () => all().length, cut: () => all().map(({ onClose }) => onClose()) };
}

/** A table with one viewer at the other end of a channel. */
export async function join({ viewer = 0, wiring = {}, ...options } = {}) {
  const opened = openTable(options);
  const pair = channelPair(wiring);
  const local = viewer === 'spectator' ? opened.table.spectator() : opened.table.seat(viewer);
  const stop = serveConnection(local, pair.host);
  const remote = await connectRemote(pair.player);
  const statuses = [];
  remote.subscribe(({ status }) => statuses.push(status));
  return { ...opened, ...pair, local, remote, stop, statuses };
}

export function spyOnConsole(method) {
  const spy = vi.spyOn(console, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}
