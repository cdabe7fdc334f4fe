import { eventsFor, makeRecord, viewFor } from '@gringo/core';
import { sharedDevice } from '@gringo/headless';
import { expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, place, refusal, reveal, seats } from '../../core/test/play.js';
import { mixedGame } from '../../core/test/variants.js';
import { firstMoveBot, openTable } from './fakes.js';

function share({ people = [0, 1, 2], after = [], game = {}, ...options } = {}) {
  const opened = openTable({ restore: makeRecord({ players: 3, seed: 1, ...game }, after), ...options });
  const device = sharedDevice(opened.table, people);
  return { ...opened, device, now: device.getSnapshot };
}
const metOwnNight = [...everyonePlaces(3, 'night'), bid(0, 3), reveal(0, 0)];

test.each(['gringo', 'skull'])(
  "a whole game with %s's penalty shows a hand only between show() and a move",
  async (penalty) => {
    const { options, steps } = mixedGame({ players: 3, seed: 2, rules: { penalty } }, 2, 1e9);
    const { table } = openTable(options);
    const device = sharedDevice(table, seats(3));
    const handedOver = new Set();
    for (const { before, action, events } of steps) {
      const { view, waitingFor, events: log } = device.getSnapshot();
      expect({ ...view, legalMoves: [] }).toEqual(viewFor(before, 'spectator'));
      expect(log).toEqual(eventsFor(log, 'spectator'));
      const isSecret = action.type === 'discard' ? events[0].seat === action.seat : action.type !== 'reveal';
      expect(waitingFor).toBe(isSecret ? action.seat : undefined);
      if (isSecret) {
        handedOver.add(action.type);
        expect(view.legalMoves).toEqual([]);
        device.show();
        expect(device.getSnapshot()).toBe(table.seat(action.seat).getSnapshot());
      } else expect(view.legalMoves).toContainEqual({ ...action, seat: view.toAct[0] });
      expect(await device.send(action)).toEqual({ ok: true });
    }
    expect(handedOver.has('discard')).toBe(penalty === 'skull');
    expect(device.getSnapshot()).toBe(table.spectator().getSnapshot());
  },
);

test.each([
  ['place their only kind of card', [], {}],
  ['give up their only kind of card', metOwnNight, { penalty: 'skull' }],
])('someone who must %s is still handed the device', (_, after, rules) => {
  expect(share({ after, game: { rules, startPosition: [{ days: 0 }] } }).now().waitingFor).toBe(0);
});

test('hide() covers the hand again, and listeners hear each change once', () => {
  const { device, now } = share();
  const [hidden, listener] = [now(), vi.fn()];
  device.subscribe(listener);
  for (const call of [device.show, device.show, device.hide, device.hide]) call();
  expect(listener.mock.calls.map(([{ view }]) => view.viewer)).toEqual([0, 'spectator']);
  expect(now()).toBe(hidden);
});

test('while the hand is hidden no move is made, and no refusal tells what it holds', async () => {
  const { device, moves } = share({ game: { startPosition: [{ nights: 0 }] } });
  for (const face of ['day', 'night'])
    expect(await device.send(place(0, face))).toEqual(refusal('wrong-seat'));
  device.show();
  const twice = [0, 1].map(() => device.send({ type: 'place', face: 'day' }));
  expect([await Promise.all(twice), moves()]).toEqual([[{ ok: true }, refusal('wrong-seat')], [place(0)]]);
});

test("a show() during a bot's turn is not kept for the next person", async () => {
  const { device, now, table } = share({ people: [1, 2], bots: { 0: firstMoveBot } });
  device.show();
  await table.settled();
  expect(now()).toMatchObject({ waitingFor: 1, view: { hand: null } });
});

test.each([
  ['a time-out', ({ clock }) => clock.advance(10), 1],
  ['being removed', ({ table }) => table.resign(0), 1],
  ['closing', ({ table }) => table.close(), undefined],
])('%s takes the hand off the screen', async (_, act, waitingFor) => {
  const shared = share({ turnTimeout: 10 });
  const listener = vi.fn();
  shared.device.show();
  shared.device.subscribe(listener);
  await act(shared);
  const [heard] = listener.mock.lastCall;
  expect([heard.view.hand, heard.waitingFor]).toEqual([null, waitingFor]);
});

test('the same person is asked again for their next turn', async () => {
  const { device, now } = share({ after: metOwnNight, game: { rules: { penalty: 'skull' } } });
  device.show();
  await device.send(discard(0));
  expect(now()).toMatchObject({ waitingFor: 0, view: { hand: null, round: 2 } });
});

test('the blind pick is made for the first person, and never for a seat that is not at the device', async () => {
  const { device, moves } = share({ after: metOwnNight, people: [0, 2] });
  expect(await device.send(discard(1))).toEqual(refusal('wrong-seat'));
  await device.send({ type: 'discard', index: 0 });
  expect(moves().at(-1)).toEqual(discard(2));
});

test('only the person whose hand is shown can resign, so a second press resigns nobody', async () => {
  expect(share().device).not.toHaveProperty('resign');
  const { device, table } = share({ allowResign: true });
  device.show();
  expect([await device.resign(), await device.resign()]).toEqual([{ ok: true }, refusal('wrong-seat')]);
  expect(table.save().resignations).toEqual([{ seat: 0, at: 0 }]);
});

test("one person has their own view throughout, and nobody the spectator's", () => {
  expect(share({ people: [1] }).now().view.viewer).toBe(1);
  expect(share({ people: [] }).now().view.viewer).toBe('spectator');
});

test('it follows the table only while it has listeners', () => {
  const { table } = openTable();
  const unsubscribe = vi.fn();
  const subscribe = vi.fn(() => ({ unsubscribe }));
  const device = sharedDevice({ ...table, spectator: () => ({ ...table.spectator(), subscribe }) }, [0, 1]);
  expect(subscribe).not.toHaveBeenCalled();
  const [first, second] = [0, 1].map(() => device.subscribe(() => {}));
  first.unsubscribe();
  expect(unsubscribe).not.toHaveBeenCalled();
  second.unsubscribe();
  second.unsubscribe();
  expect([subscribe.mock.calls.length, unsubscribe.mock.calls.length]).toEqual([1, 1]);
});

test('wrong arguments are named', () => {
  const { table } = openTable();
  expect(() => sharedDevice(table.seat(0), [0, 1])).toThrow(/needs a table/);
  expect(() => sharedDevice(table, 2)).toThrow(/list of the people's seats/);
  expect(() => sharedDevice(table, [0, 3])).toThrow(/from 0 to 2/);
});
