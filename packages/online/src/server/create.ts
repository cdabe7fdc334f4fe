import { type BotLevel, botLevelsOf } from '@gringo/bots';
import type { GameOptions, GameRecord, Json, Seat } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';
import { createTable, type TableOptions } from '@gringo/headless';
import { assertOption, isObject } from '@gringo/headless/internal';
import { isGameId } from './room.js';
import { type GameSettings, readSettings, SETTING_KEYS, type Settings } from './settings.js';
import { stepsOf } from './steps.js';
import { lastStep, newHosting, type StoredGame } from './stored-game.js';

/** What a host's `create` takes: a new game's options or a record to `restore`, and how to run it. */
export type CreateOptions = GameSettings & {
  /** The game's id, of up to 200 characters. By default it is random. Never use one again, even after deleting its game. */
  readonly id?: string;
  /** By seat, a bot's level, or `null` for a person. By default, the restored record's. */
  readonly bots?: Readonly<Partial<Record<Seat, BotLevel | null>>>;
  /** The app's own data, which no player sees. Its keys `bots` and `gringo` are the host's. */
  readonly meta?: { readonly [key: string]: Json };
} & (
    | (GameOptions & { readonly restore?: GameRecord })
    | (Partial<GameOptions> & { readonly restore: GameRecord })
  );

/** Checks the options, and gives the game as version 0: not stored yet, and with no clock running. */
export function newGame(options: CreateOptions, defaults: Settings): { id: string; game: StoredGame } {
  assertOption(isObject(options as unknown), 'create needs options, such as { players: [{ id }, { id }] }.');
  refuseMisspeltKeys(options, ['id', ...SETTING_KEYS]);
  const settings = readSettings(options, defaults);
  const { id = crypto.randomUUID(), bots, ...others } = options;
  assertOption(isGameId(id), 'id must be a string of 1 to 200 characters, with no control characters.');

  const ofTheGame = Object.entries(others).filter(([key]) => !Object.hasOwn(settings, key));
  const table = createTable({ ...Object.fromEntries(ofTheGame), autoStart: false } as TableOptions);
  const { deadline: _, ...record } = table.save();
  table.close();
  const { meta = {} } = record;
  assertOption(
    isObject(meta) && !Array.isArray(meta),
    'meta must be an object, as the host adds keys to it.',
  );

  const steps = stepsOf(record, []);
  const seatCount = steps[0]?.state.options.players.length ?? 0;
  const levels = readLevels(
    bots ?? (options.restore && botLevelsOf(options.restore)) ?? [],
    record,
    seatCount,
  );
  const game = {
    version: 0,
    text: '',
    record,
    levels,
    steps,
    hosting: newHosting(settings, seatCount, steps.length - 1),
  };

  const ids = lastStep(game).state.options.players.map((player) => player.id);
  for (const [seat, player] of ids.entries()) {
    assertOption(player || levels[seat], `Seat ${seat} needs a player's id or a bot.`);
    assertOption(!player || ids.indexOf(player) === seat, `Seat ${seat} has the id of an earlier seat.`);
  }
  return { id, game };
}

function readLevels(
  bots: NonNullable<CreateOptions['bots']>,
  record: GameRecord,
  seatCount: number,
): StoredGame['levels'] {
  const listed = Array.from({ length: seatCount }, (_, seat) => bots[seat] ?? null);
  const levels = botLevelsOf({ ...record, meta: { bots: listed } });
  assertOption(
    levels && isObject(bots) && Object.keys(bots).every((seat) => Object.hasOwn(listed, seat)),
    `bots must give 'easy', 'normal', 'hard' or null for seats from 0 to ${seatCount - 1}.`,
  );
  return levels;
}
