import { expect, test } from 'vitest';
import { Capacity } from '../src/http/capacity.js';
import { readSettings } from '../src/settings.js';
import { ask, createTable, DAY, guestAt, NEW_TABLE, newKey, siteFor, skipTime, startGame } from './guests.js';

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
  ['two addresses with ports', {}, from('::1', '203.0.113.7:50000'), from('::1', '203.0.113.8:50000'), false],
  [
    'one address with two ports',
    {},
    from('::1', '203.0.113.7:50000'),
    from('::1', '203.0.113.7:50001'),
    true,
  ],
  [
    'two IPv6 networks with ports',
    {},
    from('::1', '[2001:db8:0:1::1]:80'),
    from('::1', '[2001:db8:0:2::1]:80'),
    false,
  ],
  [
    'two addresses behind two proxies with ports',
    {},
    from('::1', '203.0.113.7:1, 127.0.0.1:2'),
    from('::1', '203.0.113.8:1, 127.0.0.1:2'),
    false,
  ],
  ['headers that hold no address', {}, from('127.0.0.1', 'one'), from('127.0.0.1', 'two'), true],
])('with a limit of one table, a second from %s', (_, settings, first, second, isRefused) => {
  const capacity = new Capacity(readSettings({ MAX_TABLES_PER_ADDRESS: '1', ...settings }));
  capacity.admit('first', first);
  if (isRefused) {
    expect(() => capacity.admit('second', second)).toThrow(/One address may have 1 tables/);
    skipTime(15_001);
  }
  expect(() => capacity.admit('second', second)).not.toThrow();
});

test('an address at its limit gets 429, may still join, and gets a table once one has closed', async () => {
  const site = await siteFor({ MAX_TABLES_PER_ADDRESS: '1', UNLIMITED_ADDRESSES: 'none' });
  const creator = await createTable(site);
  await expect(createTable(site)).rejects.toMatchObject({ status: 429, code: 'too-many-tables' });
  const elsewhere = { 'x-forwarded-for': '203.0.113.1' };
  expect(await ask(`${site.url}/tables`, newKey(), NEW_TABLE, elsewhere)).toMatchObject({ seat: 0 });
  expect(await guestAt(site, creator.id).send('sit', { name: 'South' })).toMatchObject({ seat: 1 });
  skipTime(14_000);
  await creator.send('stay');
  skipTime(14_000);
  await expect(createTable(site)).rejects.toMatchObject({ status: 429 });
  skipTime(2000);
  await createTable(site);
});

test('a full process refuses new tables, and its own play on', async () => {
  const site = await siteFor({ MAX_TABLES: '1' });
  const [north] = await startGame(site);
  await expect(createTable(site)).rejects.toMatchObject({ status: 503, code: 'server-full' });
  expect(await north.move(DAY)).toEqual({ ok: true });
  expect(await ask(`${site.url}/health`)).toEqual({ ok: true, tables: 1 });
});
