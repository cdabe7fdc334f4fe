const { GringoError, parseRecord } = require('gringo');
const { GringoProvider, useTable, useView } = require('gringo/react');
const { act, createElement: h } = require('react');
const { createRoot } = require('react-dom/client');
const playWithTheWholeEngine = require('./whole-engine.cjs');

test('the engine plays without TextEncoder, TextDecoder and structuredClone', async () => {
  expect([typeof TextEncoder, typeof TextDecoder, typeof structuredClone]).toEqual(
    Array(3).fill('undefined'),
  );
  expect(await playWithTheWholeEngine()).toEqual({
    errors: [],
    english: true,
    russian: true,
    replayed: 'victory',
  });
}, 120_000);

test("a record is read from a Buffer, which belongs to another realm than Jest's tests", () => {
  const record = {
    format: 'gringo',
    version: 1,
    options: { players: [{ name: 'Кеа 🦜' }, {}], seed: 1 },
    moves: [],
  };
  expect(parseRecord(Buffer.from(JSON.stringify(record)))).toMatchObject({ ok: true, record });
});

test("a GringoError is an Error of the tests' realm", () => {
  expect(new GringoError('invalid-options', 'Why.')).toBeInstanceOf(Error);
});

test('the hooks render', async () => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const Phase = () => useView().phase;
  const Game = () => h(GringoProvider, { connection: useTable({ players: 2 }).seat(0) }, h(Phase));
  const page = document.createElement('main');
  const root = createRoot(page);
  await act(async () => root.render(h(Game)));
  expect(page.textContent).toBe('placement');
  await act(async () => root.unmount());
});
