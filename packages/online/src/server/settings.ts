import { assertOption } from '@gringo/headless/internal';
import * as v from 'valibot';

/** How a game is run. A host's are the defaults for `create`, where `null` lifts one. They are stored with the game. */
export interface GameSettings {
  /** Milliseconds for a turn. By default, no limit. */
  readonly turnTimeout?: number | null;
  /** A person resigns after this many time-outs in a row. By default, never. */
  readonly resignAfter?: number | null;
  /** A normal bot plays for a person after this many time-outs in a row. It cannot go with `resignAfter`. */
  readonly standInAfter?: number | null;
  /** Makes each move that holds no choice. By default, `false`. */
  readonly autoPlay?: boolean;
  /** Whether a player may resign. By default, `true`. */
  readonly allowResign?: boolean;
  /** Whether someone without a seat may watch. By default, `false`. */
  readonly spectators?: boolean;
  /** Whether `?record` gives the finished game, with every bluff, to those who may see the table. By default, `false`. */
  readonly review?: boolean;
}

const limit = (message: string, check: (value: number) => boolean) =>
  v.optional(v.nullable(v.pipe(v.number(message), v.check(check, message))), null);
const timeOuts = limit(
  'a whole number of time-outs, from 1',
  (count) => Number.isInteger(count) && count > 0,
);
const flag = (usual: boolean) => v.optional(v.boolean('true or false'), usual);

export const SettingsSchema = v.object({
  // The upper bound, of some 3,000 years, keeps a deadline a whole number that a database can hold.
  turnTimeout: limit('a number of milliseconds above 0', (ms) => ms > 0 && ms <= 1e14),
  resignAfter: timeOuts,
  standInAfter: timeOuts,
  autoPlay: flag(false),
  allowResign: flag(true),
  spectators: flag(false),
  review: flag(false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTING_KEYS = Object.keys(SettingsSchema.entries) as (keyof Settings)[];

export function readSettings(given: GameSettings, defaults?: Settings): Settings {
  const merged = SETTING_KEYS.map((key) => [key, given[key] === undefined ? defaults?.[key] : given[key]]);
  const parsed = v.safeParse(SettingsSchema, Object.fromEntries(merged));
  const [issue] = parsed.issues ?? [];
  assertOption(parsed.success, `${issue && v.getDotPath(issue)} must be ${issue?.message}.`);
  const { output } = parsed;
  assertOption(
    output.standInAfter === null || output.resignAfter === null,
    "standInAfter cannot go with resignAfter. To lift the host's own for one game, give it as null.",
  );
  return output;
}
