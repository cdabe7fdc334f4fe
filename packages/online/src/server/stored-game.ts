import { type BotLevel, botLevelsOf } from '@gringo/bots';
import { type GameRecord, GringoError, type Json, parseRecord, type Seat } from '@gringo/core';
import * as v from 'valibot';
import { SettingsSchema } from './settings.js';
import { type Step, stepsOf } from './steps.js';

const FORMAT = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The host's part of a record, `meta.gringo`. Every later release must open it. */
const HostingSchema = v.object({
  format: v.literal(FORMAT),
  settings: SettingsSchema,
  /** Each change of the stand-ins, with the number of moves and resignations before it. */
  standIns: v.array(v.object({ at: count, seats: v.array(count) })),
  seats: v.array(
    v.object({
      /** The step of the person's last own move. */
      movedAt: count,
      /** For each of their latest senders, the last message that was made. */
      receipts: v.array(v.object({ sender: v.string(), number: count })),
    }),
  ),
  /** Whether this turn has had its extra time. */
  isExtended: v.boolean(),
  /** When the bots were stopped with a move still to make. */
  botsDueAt: v.nullable(v.number()),
  /** Random, so that a host can tell its own write from an equal one of another host. */
  writeId: v.string(),
});

export type Hosting = v.InferOutput<typeof HostingSchema>;

/** One version of a game, opened. It holds every secret. */
export interface StoredGame {
  readonly version: number;
  readonly text: string;
  readonly record: GameRecord;
  readonly levels: readonly (BotLevel | null)[];
  readonly hosting: Hosting;
  /** The deal, and then every change. */
  readonly steps: readonly Step[];
}

/** A version that is still to be written. Its record's `meta` is the app's. */
export type Draft = Omit<StoredGame, 'version' | 'text'>;

export function openGame({ text, version }: { text: string; version: number }): StoredGame {
  const parsed = parseRecord(text);
  if (!parsed.ok) {
    const { code, message } = parsed.error;
    throw new GringoError(code === 'unsupported-version' ? code : 'invalid-record', message);
  }
  const { record } = parsed;
  const { gringo } = Object(record.meta);
  if (gringo?.format > FORMAT) {
    throw new GringoError('unsupported-version', 'A later release of the host has stored this game.');
  }
  const levels = botLevelsOf(record);
  const { success, output: hosting } = v.safeParse(HostingSchema, gringo);
  const isSound =
    success &&
    hosting.seats.length === levels?.length &&
    hosting.standIns.every(({ seats }) => seats.every((seat) => levels[seat] === null));
  if (!isSound) {
    throw new GringoError(
      'invalid-record',
      "The record lacks the host's meta. Store a game with host.create.",
    );
  }
  return {
    version: Number(version),
    text,
    record,
    levels,
    hosting,
    steps: stepsOf(record, hosting.standIns),
  };
}

export function sealGame(draft: Draft, version: number): StoredGame {
  const hosting = { ...draft.hosting, writeId: crypto.randomUUID() };
  const meta: Json = { ...Object(draft.record.meta), bots: draft.levels, gringo: hosting };
  const record = { ...draft.record, meta };
  return { ...draft, hosting, record, version, text: JSON.stringify(record) };
}

export function newHosting(settings: Hosting['settings'], seatCount: number, movedAt: number): Hosting {
  const seats = Array.from({ length: seatCount }, () => ({ movedAt, receipts: [] }));
  return { format: FORMAT, settings, standIns: [], seats, isExtended: false, botsDueAt: null, writeId: '' };
}

export function lastStep({ steps }: Draft): Step {
  return steps.at(-1) as Step;
}

/** By seat, the id of its person. A bot's seat has none, whatever the app has called it. */
export function peopleOf(game: Draft): (string | undefined)[] {
  return lastStep(game).state.options.players.map(({ id }, seat) => (game.levels[seat] ? undefined : id));
}

export function seatOf(game: Draft, player: unknown): Seat | undefined {
  const seat = typeof player === 'string' ? peopleOf(game).indexOf(player) : -1;
  return seat < 0 ? undefined : seat;
}

/** The people who are still in, if a stand-in plays for each of them. The game then waits for one to come back. */
export function awaitedBack(game: Draft): Seat[] {
  const { view, standIns } = lastStep(game);
  const stillIn = view.players.flatMap(({ seat, eliminated }) =>
    eliminated || game.levels[seat] ? [] : seat,
  );
  return !isOver(game) && stillIn.every((seat) => standIns.includes(seat)) ? stillIn : [];
}

export function isOver(game: Draft): boolean {
  return lastStep(game).view.winner !== null;
}

export function dueAt({ hosting, record }: Draft): number | null {
  return hosting.botsDueAt ?? record.deadline ?? null;
}
