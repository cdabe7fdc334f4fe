#!/usr/bin/env node
import { constants } from 'node:os';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { causeOf } from './cause.js';
import { languageOption, levels, list, penaltyOption, wholeNumber } from './flags.js';
import { play } from './play.js';
import { printable } from './printable.js';
import { replayFile } from './replay.js';
import { reviewFile } from './review.js';
import { simulate } from './simulate.js';

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  gringo ${line}`).join('\n')}`;

const program = new Command('gringo')
  .description('Play, simulate, replay and review Gringo, the bluffing card game.')
  .version(manifest.version)
  // Commander would exit before a failed write of its help could be reported.
  .exitOverride()
  .configureOutput({
    outputError: (text, write) => write(`${printable(text.trim().replace('\n(Did', ' (Did'))}\n`),
  })
  .addHelpText(
    'after',
    examples('play', 'simulate --games 1000', 'replay game.json', 'review game.json --as 0', 'help play'),
  );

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
  .addOption(penaltyOption())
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
      'penalty',
      'seed',
    ]),
  )
  .option('--force', 'let --save replace a file that exists')
  .addHelpText(
    'after',
    examples(
      'play --players 5 --bots hard --penalty skull',
      'play --people 2 --players 4 --names North,South --lang ru',
      'play --save game.json',
      'play --resume game.json',
    ),
  )
  .addHelpText('after', '\nTo give up, choose Resign in the menu. Through a pipe, answer "resign".')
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
  .addOption(penaltyOption())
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

program
  .command('review')
  .description("judge one seat's choices in a saved game, by what it knew at the time")
  .argument('<file>', 'a saved game, finished or not')
  .option('--as <seat>', 'whose choices, counted from 0 (default: the only person)', wholeNumber(0, 6))
  .option('--seed <seed>', 'another seed gives a second opinion')
  .option('--json', 'print the choices as JSON')
  .addOption(languageOption())
  .addHelpText('after', examples('review game.json --as 0'))
  .action(reviewFile);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`error: cannot write the output: ${causeOf(error)}`);
  process.exit(1);
});
// Exiting runs the handlers that put the terminal back.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

program.parseAsync().catch((error: unknown) => {
  // Commander has already printed its own message, or the help.
  if (!(error instanceof CommanderError)) console.error(`error: ${printable(causeOf(error))}`);
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
});
