// @vitest-environment happy-dom
import { useRemote } from '@gringo/react';
import { act, cleanup, renderHook, waitFor } from '@testing-library/react';
import { Fragment, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY, openSite } from '../../online/test/site.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
afterEach(cleanup);

const ADDRESS = 'http://site/game';

describe.each([
  ['with StrictMode', StrictMode],
  ['without StrictMode', Fragment],
])('useRemote %s', (_, wrapper) => {
  /** Signs in by a header. The options are new objects in each render, as they are in an app. */
  async function mount(initialProps) {
    const site = await openSite();
    const [line, seen] = [{ isDown: false }, []];
    const useProbe = ({ url = ADDRESS, player }) => {
      const fetch = (address, init) =>
        line.isDown
          ? Promise.reject(new TypeError('Down'))
          : site.fetchAs(init.headers.get('player'))(address, init);
      const remote = useRemote(url, { headers: { player }, fetch });
      seen.push({ player, viewer: remote.connection?.getSnapshot().view.viewer });
      return remote;
    };
    const hook = renderHook(useProbe, { wrapper, initialProps });
    const opened = () => waitFor(() => hook.result.current.connection ?? expect.fail(), { timeout: 30_000 });
    return { ...hook, site, line, seen, opened };
  }

  test('gives one connection through all renders, and closes it with the component', async () => {
    const { result, rerender, unmount, opened, site } = await mount({ player: 'u0' });
    expect(result.current).toEqual({ connection: undefined, error: undefined });
    const connection = await opened();
    rerender({ player: 'u0' });
    expect(await act(() => connection.send(DAY))).toEqual({ ok: true });
    expect(result.current.connection).toBe(connection);
    expect((await site.record()).moves).toHaveLength(1);
    unmount();
    expect(connection.getSnapshot().status).toBe('closed');
  });

  test("never shows the last player's connection to the next", async () => {
    const { rerender, opened, seen } = await mount({ player: 'u0' });
    const first = await opened();
    rerender({ player: 'u1' });
    await opened();
    expect(new Set(seen.filter(({ player }) => player === 'u1').map(({ viewer }) => viewer))).toEqual(
      new Set([undefined, 1]),
    );
    expect(first.getSnapshot().status).toBe('closed');
  });

  test('gives a stranger the refusal', async () => {
    const { result } = await mount({ player: 'stranger' });
    await waitFor(() =>
      expect(result.current).toMatchObject({ connection: undefined, error: { code: 'forbidden' } }),
    );
  });

  test('waits without an address, and goes on trying while the host is down', async () => {
    const { result, rerender, line, opened } = await mount({ player: 'u0', url: null });
    line.isDown = true;
    rerender({ player: 'u0' });
    await waitFor(() => expect(result.current.error?.code).toBe('disconnected'));
    line.isDown = false;
    await opened();
    expect(result.current.error).toBeUndefined();
  });

  test('says why the host has ended the connection', async () => {
    const { result, opened, site } = await mount({ player: 'u0' });
    const connection = await opened();
    site.store.read = async () => undefined;
    act(() => void window.dispatchEvent(new Event('online')));
    await waitFor(() => expect(result.current.error?.code).toBe('not-found'));
    expect(connection.getSnapshot().status).toBe('closed');
  });
});

test('useRemote asks nothing on a server', () => {
  const fetch = vi.fn();
  const Page = () => (useRemote(ADDRESS, { fetch }).connection ? 'Open' : 'Connecting');
  expect([renderToString(<Page />), fetch.mock.calls]).toEqual(['Connecting', []]);
});
