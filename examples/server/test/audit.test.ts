import { eventsFor, replay, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { randomGame } from '../../../packages/core/test/play.js';
import { audit } from '../soak/audit.js';
import { digestOf } from '../soak/player.js';

const { record, steps } = randomGame({ players: 2, seed: 1 }, 1);
const { events } = replay(record);
const honest = {
  seat: 1,
  acknowledged: [{ at: 1, move: record.moves[1] }],
  views: [{ at: 1, digest: digestOf(viewFor(steps[0].after, 1)) }],
  events: eventsFor(events, 1),
  leaks: [],
  isFinished: true,
};

test("the soak's audit passes a true account", () => {
  expect(audit(record, [honest])).toEqual({ lost: 0, faults: [] });
});

test.each([
  [{ acknowledged: [{ at: 0, move: record.moves[1] }] }, /not in the record/],
  [{ acknowledged: [...honest.acknowledged, ...honest.acknowledged] }, /two moves/],
  [{ events }, /events that are not its own/],
  [{ views: [{ at: 1, digest: digestOf(viewFor(steps[0].after, 0)) }] }, /view that is not its own/],
  [{ isFinished: false }, /did not see the end/],
])("the soak's audit finds fault %#", (change, fault) => {
  expect(audit(record, [{ ...honest, ...change }]).faults).toEqual([expect.stringMatching(fault)]);
});
