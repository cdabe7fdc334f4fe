import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { Refusal } from '../protocol/messages.js';
import type { Settings } from '../settings.js';

/** A table is open for this long after a request for it. */
const OPEN_MS = 15_000;

/** Some proxies write `203.0.113.7:50000` or `[2001:db8::1]:50000`. */
const ADDRESS_WITH_PORT = /\[([^\]]*)\](?::\d+)?|(\d+\.\d+\.\d+\.\d+):\d+/g;

type AddressTest = (address: string, hop: number) => boolean;

/** Counts the tables that are open in this process: all of them, and those that each address opened. */
export class Capacity {
  readonly #settings: Settings;
  readonly #isProxy: AddressTest;
  readonly #isUnlimited: AddressTest;
  /** The one that will close first is first. */
  readonly #tables = new Map<string, { readonly network: string; readonly closesAt: number }>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#isProxy = proxyAddr.compile(settings.TRUSTED_PROXIES);
    this.#isUnlimited = proxyAddr.compile(settings.UNLIMITED_ADDRESSES);
  }

  count(): number {
    for (const [table, { closesAt }] of this.#tables) {
      if (closesAt > Date.now()) break;
      this.#tables.delete(table);
    }
    return this.#tables.size;
  }

  /** Opens a table or keeps it open, or refuses. */
  admit(table: string, request: IncomingMessage): void {
    const count = this.count();
    const network = this.#tables.get(table)?.network ?? this.#openerOf(request, count);
    this.#tables.delete(table);
    this.#tables.set(table, { network, closesAt: Date.now() + OPEN_MS });
  }

  #openerOf({ socket, headers }: IncomingMessage, count: number): string {
    const { MAX_TABLES, MAX_TABLES_PER_ADDRESS } = this.#settings;
    if (count >= MAX_TABLES)
      throw new Refusal(
        'server-full',
        `This server has its limit of ${MAX_TABLES} tables open. Try again later.`,
      );
    // Only a trusted proxy's header is believed.
    const forwarded = String(headers['x-forwarded-for'] ?? '').replace(ADDRESS_WITH_PORT, '$1$2');
    const request = { socket, headers: { 'x-forwarded-for': forwarded } as IncomingMessage['headers'] };
    const address = proxyAddr(request as IncomingMessage, this.#isProxy) ?? '';
    const network = networkOf(address);
    const opened = [...this.#tables.values()].filter((each) => each.network === network).length;
    if (opened >= MAX_TABLES_PER_ADDRESS && !this.#isUnlimited(address, 0))
      throw new Refusal(
        'too-many-tables',
        `One address may have ${MAX_TABLES_PER_ADDRESS} tables open. Close one first.`,
      );
    return network;
  }
}

/** One IPv6 customer has a whole /64 to choose addresses from, so that counts as one address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}
