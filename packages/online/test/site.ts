import { connect } from '@gringo/online/client';
import { createHost, memoryStore } from '@gringo/online/server';
import { onTestFinished, vi } from 'vitest';
import { fakeClock } from '../../headless/test/fakes.js';

export const DAY = { type: 'place', face: 'day' };
export const NIGHT = { type: 'place', face: 'night' };
export const PEOPLE = [{ id: 'u0' }, { id: 'u1' }, { id: 'u2' }];

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** A host with one game, on a clock that the test moves, and ways to ask it as a player. */
export async function openSite({ create = {}, store = memoryStore(), clock = fakeClock(), ...options } = {}) {
  const errors = [];
  const another = (more = {}) =>
    createHost({ store, clock, onError: (error) => errors.push(error), ...options, ...more });
  const host = another();
  const game = await host.create({ players: PEOPLE, seed: 'test', ...create });

  const fetchAs =
    (player, via = host) =>
    (url, init) =>
      via.handle(new Request(url, init), { game, player });
  const ask = (player, query = '', init = {}, via = host) =>
    fetchAs(player, via)(`http://site/game?${query}`, init);
  const post = (player, body, via = host, query = '') =>
    ask(
      player,
      query,
      { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
      via,
    );

  return {
    host,
    another,
    game,
    store,
    clock,
    errors,
    ask,
    post,
    fetchAs,
    record: () => host.record(game),
    move: async (player, move, via = host) =>
      (await (await post(player, { type: 'move', move }, via)).json()).result,
    async look(player, query = '') {
      const { changes, ...update } = await (await ask(player, query)).json();
      return { ...update, ...changes.at(-1) };
    },
    /** A client, with every snapshot that it has told. */
    async join(player, connectOptions = {}) {
      const connection = await connect('http://site/game', { fetch: fetchAs(player), ...connectOptions });
      const told = [];
      connection.subscribe((snapshot) => told.push(snapshot));
      onTestFinished(connection.close);
      return { ...connection, told };
    },
  };
}

/** Makes the first legal move whenever there is one, until the game is won. */
export function playToTheEnd(connection) {
  return new Promise((resolve) => {
    const act = ({ view }) => {
      if (view.winner !== null) resolve(view);
      else if (view.legalMoves[0]) void connection.send(view.legalMoves[0], { at: view.moveCount });
    };
    connection.subscribe(act);
    act(connection.getSnapshot());
  });
}

/** A memory store that keeps each row that it has accepted, and counts its reads. */
export function spiedStore() {
  const inner = memoryStore();
  const store = {
    ...inner,
    rows: [],
    reads: 0,
    read(game) {
      store.reads += 1;
      return inner.read(game);
    },
    async write(game, row) {
      const isWritten = await inner.write(game, row);
      if (isWritten) store.rows.push(row);
      return isWritten;
    },
  };
  return store;
}
