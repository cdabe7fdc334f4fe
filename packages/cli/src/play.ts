import { resolve } from 'node:path';
import { stdin, stdout } from 'node:process';
import { type BotLevel, botLevelsOf } from '@gringo/bots';
import { createGame, type GameRecord, makeRecord } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { drawTable, prompt, tell } from './draw.js';
import type { Penalty } from './flags.js';
import { openFullScreen } from './full-screen.js';
import { openPlainScreen } from './plain-screen.js';
import { printable } from './printable.js';
import { openGame, startSaving } from './saved-game.js';
import { Stopped } from './screen.js';
import { arrangeSeats, makeBot, metaWith, type Seating } from './seating.js';
import { takeTurns } from './turns.js';
import { type Language, WORDS } from './words.js';

export interface PlayFlags {
  readonly players?: number;
  readonly people?: number;
  readonly bots?: readonly BotLevel[];
  readonly names?: readonly string[];
  readonly penalty?: Penalty;
  readonly seed?: string;
  readonly lang: Language;
  readonly delay?: number;
  readonly save?: string;
  readonly resume?: string;
  readonly force?: boolean;
}

interface SetUp {
  readonly record: GameRecord;
  readonly seating: Seating;
}

export async function play(flags: PlayFlags): Promise<void> {
  const { lang: language, resume, save: path = resume } = flags;
  const words = WORDS[language];
  const { record, seating } = resume === undefined ? newGame(flags) : await resumedGame(resume, flags);
  const people = seating.flatMap((level, seat) => (level ? [] : seat));
  const isTerminal = stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
  if (people.length > 1 && stdin.isTTY && !isTerminal) {
    throw new Error('people who share a keyboard need a full terminal, where cards leave no scrollback.');
  }

  const isSameFile = resume !== undefined && path !== undefined && resolve(resume) === resolve(path);
  const persist =
    path === undefined ? undefined : await startSaving(path, record, isSameFile || flags.force === true);
  let delay = flags.delay ?? (isTerminal ? 700 : 0);
  let failure: unknown;
  const stop = (reason: unknown): void => {
    failure ??= reason;
    table.close();
  };
  const table = createTable({
    restore: record,
    bots: seating.map((level, seat) => level && makeBot(level, seat, flags.seed)),
    botDelay: () => delay,
    persist,
    onError: stop,
    autoStart: false,
  });

  const screen = isTerminal
    ? openFullScreen(language, () => stop(new Stopped(130)))
    : openPlainScreen(language);
  try {
    if (record.moves.length === 0 && people.length > 0) {
      await screen.introduce(words.rules(record.options.rules?.penalty ?? 'gringo'));
    }
    const hurryBots = (): void => {
      delay = 0;
    };
    await takeTurns(table, { people, screen, language, delay, hurryBots });
  } catch (error) {
    failure ??= error;
  }
  table.close();
  screen.close();

  if (failure instanceof Stopped) {
    console.error(path === undefined ? words.stopped : `${words.stopped} ${printable(words.resume(path))}`);
    process.exitCode = failure.exitCode;
    return;
  }
  if (failure) throw failure;
  const { view, events } = table.spectator().getSnapshot();
  const ending = isTerminal ? events.slice(-4).map((event) => tell(event, view, language)) : [];
  console.log([...ending, '', ...drawTable(view, language), prompt(view, language)].join('\n'));
}

function newGame({ people = 1, bots, names = [], penalty, seed, ...flags }: PlayFlags): SetUp {
  const listed = Math.max(names.length, people, bots && bots.length > 1 ? people + bots.length : 0);
  const { players = listed > 1 ? listed : 4 } = flags;
  if (names.length > players)
    throw new Error(`--names has ${names.length} names, but the table has ${players} seats.`);
  const seating = arrangeSeats(players, people, bots);
  const { options } = createGame({
    players: seating.map((_, seat) => ({ name: names[seat] || undefined })),
    rules: { penalty },
    seed,
  });
  return { record: { ...makeRecord(options, []), meta: { bots: seating } }, seating };
}

async function resumedGame(path: string, { people, bots }: PlayFlags): Promise<SetUp> {
  const { record, state } = await openGame(path);
  const players = state.options.players.length;
  const saved = botLevelsOf(record);
  const isChanged = people !== undefined || bots !== undefined;
  const savedPeople = saved?.filter((level) => level === null).length;
  const seating = saved && !isChanged ? saved : arrangeSeats(players, people ?? savedPeople ?? 1, bots);
  // The terminal has no turn clock, so a deadline from an online game must not move for anyone.
  return {
    record: { ...record, deadline: undefined, meta: metaWith(seating, record.meta, saved !== undefined) },
    seating,
  };
}
