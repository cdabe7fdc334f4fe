#!/usr/bin/env node
import { constants } from 'node:os';
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { languageOption, levels, list, wholeNumber } from './flags.js';
import { play } from './play.js';
import { printable } from './printable.js';
import { replayFile } from './replay.js';
import { simulate } from './simulate.js';

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  gringo ${line}`).join('\n')}`;

const program = new Command('gringo')
  .description('Play, simulate and replay Gringo, the bluffing card game.')
  .version(manifest.version)
  .configureOutput({
    outputError: (text, write) => write(`${printable(text.trim().replace('\n(Did', ' (Did'))}\n`),
  })
  .addHelpText('after', examples('play', 'simulate --games 1000', 'replay game.json', 'help play'));

program
  .command('play')
  .description('play a game with people and bots')
  .option(
    '--players <n>',
    'seats at the table, 2 to 7 (default: as many as are listed, or 4)',
    wholeNumber(2, 7),
  )
  .option('--people <n>', 'how many of them are people, who sit first (default: 1)', wholeNumber(0, 7))
  .option(
    '--bots <levels>',
    'easy, normal or hard, repeated around the other seats (default: normal)',
    levels,
  )
  .option('--names <names>', 'names by seat, separated by commas', list)
  .option('--seed <seed>', 'repeat a game exactly')
  .addOption(languageOption())
  .option(
    '--delay <ms>',
    'the pause before a bot moves (default: 700, or 0 in a pipe)',
    wholeNumber(0, 60_000),
  )
  .option('--save <file>', 'store every move in a new file')
  .addOption(
    new Option('--resume <file>', 'go on with a saved game, and keep saving it').conflicts([
      'players',
      'names',
      'seed',
    ]),
  )
  .option('--force', 'let --save replace a file that exists')
  .addHelpText(
    'after',
    examples(
      'play --players 5 --bots hard',
      'play --people 2 --players 4 --names North,South --lang ru',
      'play --save game.json',
      'play --resume game.json',
    ),
  )
  .action(play);

program
  .command('simulate')
  .description('play bots against each other and report their win rates')
  .option('--games <n>', 'how many games', wholeNumber(1, 1_000_000_000), 1000)
  .option(
    '--players <n>',
    'seats at the table, 2 to 7 (default: as many as --bots lists, or 4)',
    wholeNumber(2, 7),
  )
  .option(
    '--bots <levels>',
    'easy, normal or hard, repeated around the table (default: one normal, the rest easy)',
    levels,
  )
  .option('--seed <seed>', 'repeat a run exactly')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('simulate --games 200 --bots hard,normal,normal --seed 1'))
  .action(simulate);

program
  .command('replay')
  .description('tell a saved game move by move')
  .argument('<file>', 'a saved game, finished or not')
  .option('--as <seat>', 'what this seat saw, counted from 0 (default: spectator)', (text) =>
    text === 'spectator' ? text : wholeNumber(0, 6)(text),
  )
  .option('--json', "print that viewer's events and last view as JSON")
  .addOption(languageOption())
  .addHelpText('after', examples('replay game.json --as 0'))
  .action(replayFile);

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
// Exiting runs the handlers that put the terminal back.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

program.parseAsync().catch((error: unknown) => {
  console.error(`error: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
});
