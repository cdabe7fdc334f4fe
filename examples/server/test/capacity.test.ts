import { expect, onTestFinished, test } from 'vitest';
import { Capacity } from '../src/http/capacity.js';
import { readSettings } from '../src/settings.js';
import { joinAs, newTable, post, serverFor, soon } from './clients.js';

// The addresses here are only text in made-up requests and headers.
const from = (remoteAddress, forwardedFor) => ({
  socket: { remoteAddress },
  headers: forwardedFor ? { 'x-forwarded-for': forwardedFor } : {},
});

test.each([
  ['one address', {}, from('203.0.113.1'), from('203.0.113.1'), true],
  ['two addresses', {}, from('203.0.113.1'), from('203.0.113.2'), false],
  ['one address in both notations', {}, from('203.0.113.1'), from('::ffff:203.0.113.1'), true],
  ['one IPv6 network', {}, from('2001:db8::1'), from('2001:db8::2'), true],
  ['two IPv6 networks', {}, from('2001:db8:0:1::1'), from('2001:db8:0:2::1'), false],
  ['loopback', {}, from('127.0.0.1'), from('127.0.0.1'), false],
  ['loopback, when it is not spared', { UNLIMITED_ADDRESSES: 'none' }, from('::1'), from('::1'), true],
  [
    'one address behind the proxy',
    {},
    from('127.0.0.1', '203.0.113.1'),
    from('::1', '127.0.0.1, 203.0.113.1'),
    true,
  ],
  [
    'two addresses behind the proxy',
    {},
    from('127.0.0.1', '203.0.113.1'),
    from('127.0.0.1', '203.0.113.2'),
    false,
  ],
  [
    'an address that claims to be a proxy',
    {},
    from('203.0.113.1', '127.0.0.1'),
    from('203.0.113.1', '203.0.113.9'),
    true,
  ],
  [
    'a proxy elsewhere',
    { TRUSTED_PROXIES: '10.0.0.0/8' },
    from('10.0.0.1', '203.0.113.1'),
    from('10.0.0.1', '203.0.113.2'),
    false,
  ],
  ['headers that hold no address', {}, from('127.0.0.1', 'one'), from('127.0.0.1', 'two'), true],
])('with a limit of one table, a second from %s', (_, settings, first, second, isRefused) => {
  const capacity = new Capacity(readSettings({ MAX_TABLES_PER_ADDRESS: '1', ...settings }));
  const release = capacity.reserve(first);
  if (isRefused) {
    expect(() => capacity.reserve(second)).toThrow(/One address may have 1 tables/);
    release();
  }
  expect(() => capacity.reserve(second)).not.toThrow();
});

test('an address at its limit gets 429, may still join, and gets a table once one has closed', async () => {
  const { url, stop } = await serverFor({ MAX_TABLES_PER_ADDRESS: '1', UNLIMITED_ADDRESSES: 'none' });
  onTestFinished(stop);
  const creator = newTable();
  const { gameId } = await (await post(`${url}/tables`, creator)).json();
  const refused = await post(`${url}/tables`, newTable());
  expect([refused.status, (await refused.json()).code]).toEqual([429, 'too-many-tables']);
  expect((await post(`${url}/tables`, newTable(), { 'x-forwarded-for': '203.0.113.1' })).status).toBe(200);
  const client = await joinAs(url, gameId, creator);
  expect(client.state.status).toBe('online');
  client.leave();
  await soon(async () => expect((await post(`${url}/tables`, newTable())).status).toBe(200));
});
