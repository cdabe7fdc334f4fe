import { BOT_LEVELS, type BotLevel } from '@gringo/bots';
import { InvalidArgumentError, Option } from 'commander';

const LEVEL_OF_BOT = new Map<string, BotLevel>([
  ['random', 'easy'],
  ['heuristic', 'normal'],
  ['search', 'hard'],
]);

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function list(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

function isLevel(value: string): value is BotLevel {
  return Object.hasOwn(BOT_LEVELS, value);
}

export function levels(text: string): BotLevel[] {
  return list(text).map((name) => {
    const level = LEVEL_OF_BOT.get(name) ?? name;
    if (isLevel(level)) return level;
    throw new InvalidArgumentError('A bot is easy, normal or hard (or random, heuristic or search).');
  });
}

export type Penalty = 'gringo' | 'skull';

export function penaltyOption(): Option {
  return new Option('--penalty <rule>', 'whose rules say how a card is lost (default: gringo)').choices([
    'gringo',
    'skull',
  ]);
}

export function languageOption(): Option {
  return new Option('--lang <language>', 'the language of the game').choices(['en', 'ru']).default('en');
}
