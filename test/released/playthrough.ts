import { applyMove, createGame, gringoMachine, makeRecord, replay, stateOf, viewFor } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { createActor } from 'xstate';

/** A clock that moves only when it is told to. */
function manualClock() {
  let now = 1_800_000_000_000;
  const timers = new Set();
  return {
    now: () => now,
    setTimeout(callback, ms) {
      const timer = { callback, at: now + ms };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
    advance(ms) {
      now += ms;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.callback();
    },
  };
}

/**
 * Plays a script at a table, and gives a line for each thing that an app could see. A step of the script is a move,
 * or a number of milliseconds to wait. The viewers take turns to be recorded, which keeps the files small.
 */
export async function atATable({ options, settings, botSeat, steps }) {
  const lines = [];
  const clock = manualClock();
  const table = createTable({
    ...options,
    ...settings,
    clock,
    bots: botSeat === undefined ? {} : { [botSeat]: ({ view }) => view.legalMoves[0] },
    onMove: ({ move, events }) => lines.push({ move, events }),
    persist: ({ moves, options, ...rest }) => lines.push({ stored: moves.length, ...rest }),
  });
  const seats = table
    .spectator()
    .getSnapshot()
    .view.players.map(({ seat }) => table.seat(seat));
  const viewers = [...seats, table.spectator()];
  const eventsSeen = viewers.map(() => 0);

  for (const [index, step] of steps.entries()) {
    if (typeof step === 'number') clock.advance(step);
    else lines.push({ result: await table.seat(step.seat).send(step) });
    await table.settled();
    const viewer = index % viewers.length;
    const { view, events, deadline, status, ...otherKeys } = viewers[viewer].getSnapshot();
    lines.push({ view, events: events.slice(eventsSeen[viewer]), deadline, status, otherKeys });
    eventsSeen[viewer] = events.length;
  }
  lines.push({ record: table.save() });
  table.close();
  return lines;
}

/** Plays a record through the pure rules, the actor and `replay`, and gives a line for each thing that they tell. */
export function throughTheCore(record) {
  const lines = [];
  const actor = createActor(gringoMachine, { input: record.options }).start();
  let emitted = [];
  actor.on('*', (event) => emitted.push(event));
  let state = createGame(record.options);

  for (const move of record.moves) {
    const result = applyMove(state, move);
    state = result.state;
    emitted = [];
    actor.send(move);
    lines.push({ events: result.events, emitted, value: actor.getSnapshot().value });
  }
  for (const end of [state, stateOf(actor.getSnapshot()), replay(record).state]) {
    lines.push({ view: viewFor(end, 0) });
  }
  lines.push({ output: actor.getSnapshot().output, record: makeRecord(state.options, record.moves) });
  return lines;
}
