// The door: all that leaves the host for a player is built here.
import { eventsFor, type GameEvent, type GameRecord, type View, type Viewer, viewFor } from '@gringo/core';
import type { Change, Cursor, Update } from '../protocol/messages.js';
import type { Step } from './steps.js';
import { lastStep, type StoredGame } from './stored-game.js';

/** An id is the app's key to an account, so a viewer gets only their own. */
export function viewOf({ state }: Step, viewer: Viewer): View {
  const view = viewFor(state, viewer);
  return {
    ...view,
    players: view.players.map((each) => (each.seat === viewer ? each : { ...each, id: null })),
  };
}

/** What takes a client from its cursor to this version. One that has none, or one that this game never had, starts anew. */
export function updateFor(game: StoredGame, viewer: Viewer, cursor: Cursor | undefined, now: number): Update {
  const { version, steps } = game;
  const after = steps.length - 1;
  if (!cursor || cursor.version > version || cursor.after > after) return welcome(game, viewer, after, now);
  const changes = steps.slice(cursor.after + 1).map((step) => changeOf(game, step, step.events, viewer));
  return { version, after, now, deadline: game.record.deadline ?? null, changes };
}

/** Starts a client at the viewer's last own move, so that it is then told each change since. */
export function playBackFor(game: StoredGame, viewer: Viewer, now: number): Update {
  const after = game.steps.length - 1 - missedBy(game, viewer);
  return { ...welcome(game, viewer, after, now), version: 0, deadline: null };
}

/** The finished game, without the app's `meta` and the other players' ids. */
export function reviewFor(game: StoredGame, viewer: Viewer): GameRecord {
  const { meta: _, ...record } = game.record;
  const { options } = lastStep(game).state;
  const players = options.players.map(({ id, ...player }, seat) =>
    seat === viewer ? { id, ...player } : player,
  );
  return { ...record, options: { ...options, players } };
}

function welcome(game: StoredGame, viewer: Viewer, after: number, now: number): Update {
  const { version, steps, record, hosting } = game;
  const events = steps.slice(0, after + 1).flatMap((step) => step.events);
  return {
    version,
    after,
    now,
    deadline: record.deadline ?? null,
    changes: [changeOf(game, steps[after] as Step, events, viewer)],
    welcome: {
      canResign: hosting.settings.allowResign && viewer !== 'spectator',
      missed: missedBy(game, viewer),
    },
  };
}

function missedBy({ steps, hosting }: StoredGame, viewer: Viewer): number {
  const movedAt = viewer === 'spectator' ? undefined : hosting.seats[viewer]?.movedAt;
  return movedAt === undefined ? 0 : Math.max(0, steps.length - 1 - movedAt);
}

function changeOf({ levels }: StoredGame, step: Step, events: readonly GameEvent[], viewer: Viewer): Change {
  const { standIns } = step;
  const bots = [...levels.keys()].filter((seat) => levels[seat] || standIns.includes(seat));
  const change = { view: viewOf(step, viewer), events: eventsFor(events, viewer), bots };
  return standIns.length > 0 ? { ...change, standIns } : change;
}
