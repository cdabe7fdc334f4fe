import { eventsFor, replay, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { audit } from '../../../tools/soak/audit.js';
import { digestOf } from '../../../tools/soak/player.js';
import { randomGame } from '../../core/test/play.js';

const { record, steps } = randomGame({ players: 2, seed: 1 }, 1);
const { events } = replay(record);
const viewsOf = (viewer) =>
  [steps[0].before, ...steps.map(({ after }) => after)].map((state, at) => ({
    at,
    digest: digestOf(viewFor(state, viewer)),
  }));
const sent = record.moves.map((move, at) => ({ at, move, answer: 'ok' }));
const views = viewsOf(1);
const honest = { viewer: 1, sent, views, events: eventsFor(events, 1), isFinished: true };

test("the soak's audit passes a true account, and finds a lost turn", () => {
  expect(audit(record, [honest])).toEqual([]);
  expect(audit({ ...record, version: 2, timeouts: [0] }, [honest])).toContain('1 turns were lost');
});

test.each([
  [{ sent: [...sent, { ...sent[0], at: sent.length }] }, /move is lost/],
  [{ sent: [...sent, sent[0]] }, /two moves/],
  [{ sent: sent.with(0, { ...sent[0], answer: 'stale-move' }) }, /not acknowledged/],
  [{ events }, /events that are not its own/],
  [{ views: viewsOf(0) }, /its own view/],
  [{ views: views.toSpliced(3, 1) }, /each change/],
  [{ views: views.toSpliced(3, 0, views[3]) }, /once/],
  [{ isFinished: false }, /did not see the end/],
])("the soak's audit finds fault %#", (change, fault) => {
  expect(audit(record, [{ ...honest, ...change }])).toEqual([expect.stringMatching(fault)]);
});
