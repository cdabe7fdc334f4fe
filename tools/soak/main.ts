// Plays many online games through one fault after another, and audits them.
import { Command, InvalidArgumentError, Option } from 'commander';
import { hostOnPostgres } from './host-target.js';
import { siteOn } from './site-target.js';
import { soak } from './soak.js';
import type { Target, TargetOptions } from './target.js';

const TARGETS = {
  postgres: (options) => hostOnPostgres({ ...options, lostAnswers: 0.01 }),
  'site-sqlite': (options) => siteOn('sqlite', options),
  'site-redis': (options) => siteOn('redis', options),
} satisfies Record<string, (options: TargetOptions) => Promise<Target>>;

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const { on, games, think, turn, plant } = new Command('soak')
  .addOption(new Option('--on <target>', 'what to soak').choices(Object.keys(TARGETS)).default('postgres'))
  .option('--games <count>', 'games at once', wholeNumber, 200)
  .option('--think <ms>', "a player's mean time for a move", wholeNumber, 600)
  .option('--turn <seconds>', 'the turn clock, which the outage of the store outlasts', wholeNumber, 30)
  .addOption(
    new Option('--plant', 'break the conditional write, and pass if that is noticed').conflicts('on'),
  )
  .parse()
  .opts<{ on: keyof typeof TARGETS; games: number; think: number; turn: number; plant?: true }>();

// Exiting stops every process that was started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const turnTimeout = 1000 * turn;
const target = await (plant
  ? hostOnPostgres({ turnTimeout, lostAnswers: 0, isPlanted: true })
  : TARGETS[on]({ turnTimeout }));
const plan = { games, thinkingMs: think, outageMs: plant ? 0 : turnTimeout + 6000 };
const faults = await soak(target, plan).finally(target.stop);
for (const fault of faults.slice(0, 20)) console.error(`${plant ? 'noticed' : 'error'}: ${fault}`);
const hasPassed = plant ? faults.some((fault) => fault.includes('move is lost')) : faults.length === 0;
if (plant && !hasPassed) console.error('error: the planted fault was not noticed.');
process.exit(hasPassed ? 0 : 1);
