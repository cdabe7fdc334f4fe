import { availableParallelism } from 'node:os';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';

const whole = (least: number, most: number, fallback: number): z.ZodType<number> =>
  z.coerce.number().int().min(least).max(most).default(fallback);
const HOUR = 3_600_000;

/** Addresses, ranges and proxy-addr's names for ranges, with commas between them; or `none`. */
const addresses: z.ZodType<string[]> = z
  .string()
  .default('loopback')
  .transform((list) => (list === 'none' ? [] : list.split(',').map((each) => each.trim())))
  .refine(areAddresses, 'Give addresses or ranges, such as loopback,10.0.0.0/8, or none');

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65_535, 2567),
  REDIS_URL: z.url({ protocol: /^rediss?$/ }).optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Give a postgres:// address')
    .optional(),
  DATA_DIR: z.string().optional(),
  WEB_DIR: z.string().optional(),
  MAX_TABLES: whole(1, 1_000_000, 1000),
  MAX_TABLES_PER_ADDRESS: whole(1, 1_000_000, 20),
  UNLIMITED_ADDRESSES: addresses,
  TRUSTED_PROXIES: addresses,
  BOT_THREADS: whole(1, 256, Math.min(4, Math.max(1, availableParallelism() - 1))),
  TURN_TIMEOUT_MS: whole(1, 24 * HOUR, 60_000),
  AWAY_MS: whole(0, 24 * HOUR, 15_000),
  GAME_TTL_MS: whole(1, 365 * 24 * HOUR, 24 * HOUR),
});

export type Settings = z.infer<typeof environment>;

/** An empty variable counts as unset. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success)
    throw new Error(
      parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
    );
  const { REDIS_URL, DATABASE_URL } = parsed.data;
  if (REDIS_URL && DATABASE_URL) throw new Error('Set REDIS_URL or DATABASE_URL, and not both.');
  // Beside a database, a folder's old games are moved only if that folder is named.
  return REDIS_URL || DATABASE_URL ? parsed.data : { DATA_DIR: '.gringo-data', ...parsed.data };
}

function areAddresses(list: string[]): boolean {
  try {
    proxyAddr.compile(list);
    return true;
  } catch {
    return false;
  }
}
