import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { Refused } from '../protocol/refused.js';
import type { Settings } from '../settings.js';

type AddressTest = (address: string, hop: number) => boolean;

/** Counts the tables that are open in this process: all of them, and those that each address opened. */
export class Capacity {
  readonly #settings: Settings;
  readonly #isProxy: AddressTest;
  readonly #isUnlimited: AddressTest;
  readonly #tablesByNetwork = new Map<string, number>();
  #tables = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#isProxy = proxyAddr.compile(settings.TRUSTED_PROXIES);
    this.#isUnlimited = proxyAddr.compile(settings.UNLIMITED_ADDRESSES);
  }

  /** Counts one more table, or refuses it. Call the result once the table has closed. */
  reserve(request: IncomingMessage): () => void {
    const { MAX_TABLES, MAX_TABLES_PER_ADDRESS } = this.#settings;
    // Only a trusted proxy's X-Forwarded-For is believed.
    const address = proxyAddr(request, this.#isProxy) ?? '';
    const network = networkOf(address);
    if (this.#tables >= MAX_TABLES)
      throw new Refused(
        'server-full',
        `This server has its limit of ${MAX_TABLES} tables open. Try again later.`,
      );
    if ((this.#tablesByNetwork.get(network) ?? 0) >= MAX_TABLES_PER_ADDRESS && !this.#isUnlimited(address, 0))
      throw new Refused(
        'too-many-tables',
        `One address may have ${MAX_TABLES_PER_ADDRESS} tables open. Close one first.`,
      );

    this.#count(network, 1);
    let isReleased = false;
    return () => {
      if (!isReleased) this.#count(network, -1);
      isReleased = true;
    };
  }

  #count(network: string, change: number): void {
    const tables = (this.#tablesByNetwork.get(network) ?? 0) + change;
    if (tables > 0) this.#tablesByNetwork.set(network, tables);
    else this.#tablesByNetwork.delete(network);
    this.#tables += change;
  }
}

/** One IPv6 customer has a whole /64 to choose addresses from, so that counts as one address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}
