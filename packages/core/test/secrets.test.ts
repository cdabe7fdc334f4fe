import { applyMove, createGame, eventsFor, legalMoves, replay, viewFor } from '@gringo/core';
import { describeEvent, describeMove } from '@gringo/core/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advance,
  bid,
  discard,
  everyonePlaces,
  pass,
  place,
  play,
  publicView,
  randomGame,
  reveal,
  seats,
} from './play.js';
import { twinGames } from './twins.js';

/** All that a viewer can get out of a game: views, events, sentences, and the answer to any move of theirs. */
function transcript(record, viewer) {
  let state = createGame(record.options);
  const probes = [
    place(viewer),
    place(viewer, 'night'),
    bid(viewer, 1),
    bid(viewer, 99),
    pass(viewer),
    reveal(viewer, 1),
    discard(viewer, 9),
  ];
  return record.moves.map((move) => {
    const step = advance(state, [move]);
    state = step.state;
    const view = viewFor(state, viewer);
    return JSON.stringify([
      view,
      eventsFor(step.events, viewer),
      describeMove(move, view, 'en'),
      step.events.map((event) => describeEvent(event, view, 'ru')),
      probes.map((probe) => applyMove(state, probe).error),
    ]);
  });
}

test('twin games obey the secrecy law', () => {
  let secrets = 0;
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(7), fc.nat(), (players, seat, luck) => {
      const viewer = seat < players ? seat : 'spectator';
      const twins = twinGames(players, viewer, luck);
      secrets += twins.secrets;
      expect(transcript(twins.records[1], viewer)).toEqual(transcript(twins.records[0], viewer));
    }),
    { seed: 2026, numRuns: 80 },
  );
  expect(secrets).toBeGreaterThan(500);
});

test('nobody can tell a hand of only Days from a hand of only a Night', () => {
  const lay = (faces) =>
    play(
      { players: 2 },
      faces.flatMap((face) => [place(0, face), place(1)]),
    );
  const [onlyNight, onlyDay] = [lay(['day', 'day', 'day']), lay(['night', 'day', 'day'])];
  expect(viewFor(onlyNight, 1)).toEqual(viewFor(onlyDay, 1));
  for (const move of [place(1), pass(0), bid(0, 99), reveal(0, 0)]) {
    expect(applyMove(onlyNight, move)).toEqual(applyMove(onlyDay, move));
  }
});

test('no seed comes with a view or a log', () => {
  const { state, events } = replay(randomGame({ players: 3, seed: 'top-secret' }, 1).record);
  for (const viewer of [...seats(3), 'spectator']) {
    expect(JSON.stringify([viewFor(state, viewer), eventsFor(events, viewer)])).not.toMatch(
      /top-secret|seed/,
    );
  }
});

test.each(
  [null, undefined, '0', 7, -1, 0.5, Number.NaN, [0], 'host', Symbol('seat'), Object.create(null)].map(
    (viewer) => [viewer],
  ),
)('the viewer %o is invalid', (viewer) => {
  const error = expect.objectContaining({ name: 'GringoError', code: 'invalid-viewer' });
  expect(() => viewFor(play({ players: 3 }), viewer)).toThrow(error);
  expect(() => eventsFor([], viewer)).toThrow(error);
  if (viewer !== undefined) expect(() => legalMoves(play({ players: 3 }), viewer)).toThrow(error);
});

test('a seat that this table lacks is no viewer', () => {
  expect(() => viewFor(play({ players: 3 }), 3)).toThrow(
    "A viewer is a seat number from 0 to 2, or 'spectator'.",
  );
});

test('views and filtered events share no object with the state or the events', () => {
  const objectsIn = (value) =>
    typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
  for (const { after, events } of randomGame({ players: 3, seed: 1 }, 1).steps) {
    const host = new Set(objectsIn([after, events]));
    expect(objectsIn([viewFor(after, 0), eventsFor(events, 0)]).filter((each) => host.has(each))).toEqual([]);
  }
});

test("a view holds only the viewer's own legal moves", () => {
  const state = play({ players: 3 }, everyonePlaces(3));
  expect(viewFor(state, 0).legalMoves).toEqual(legalMoves(state));
  expect(viewFor(state, 1).legalMoves).toEqual([]);
  expect(publicView(state)).toMatchObject({ legalMoves: [], hand: null });
});
