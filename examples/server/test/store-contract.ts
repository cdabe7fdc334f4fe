import { expect, onTestFinished, test } from 'vitest';
import { newToken } from '../src/client/index.js';
import { soon } from './clients.js';

/** What every store must do. `open` takes a game's lifetime, and gives two handles on one set of games. */
export function testStore(open) {
  async function withGame(lifetime = 60_000) {
    const [first, second] = await open(lifetime);
    for (const store of [first, second]) onTestFinished(store.close);
    const gameId = newToken().slice(0, 20);
    await first.create(gameId, 'old', 'one');
    return { first, second, gameId };
  }

  test('a takeover gets the latest write, and the older claim can write no more', async () => {
    const { first, second, gameId } = await withGame();
    expect(await first.write(gameId, 'old', 'two')).toBe(true);
    expect(await second.takeOver(gameId, 'old', 'new')).toBe('two');
    expect(await first.write(gameId, 'old', 'lost')).toBe(false);
    expect(await second.write(gameId, 'new', 'three')).toBe(true);
    expect([await first.read(gameId), await first.read('0'.repeat(20))]).toEqual(['three', null]);
    expect([await first.claimOn(gameId), await first.takeOver(gameId, 'new', 'newer')]).toEqual([
      'new',
      'three',
    ]);
  });

  test('of several takeovers at once, one succeeds', async () => {
    const { first, second, gameId } = await withGame();
    const texts = await Promise.all(
      [first, second, first, second].map((store, index) => store.takeOver(gameId, 'old', `new${index}`)),
    );
    expect(texts.filter((text) => text !== null)).toEqual(['one']);
  });

  test('a game is never reported missing while it is being taken over', async () => {
    const { first, second, gameId } = await withGame();
    for (let round = 0, claim = 'old'; round < 100; claim = `new${round++}`) {
      const [found, text] = await Promise.all([
        first.claimOn(gameId),
        first.read(gameId),
        second.takeOver(gameId, claim, `new${round}`),
      ]);
      expect([found, text]).toEqual([expect.any(String), 'one']);
    }
  });

  test('a game that nobody writes to expires, and a late write does not bring it back', async () => {
    const { first, gameId } = await withGame(200);
    await soon(async () => expect(await first.claimOn(gameId)).toBeNull());
    expect(await first.write(gameId, 'old', 'two')).toBe(false);
  });
}
