// Plays many games through one fault after another and audits them. Then measures what hard bots cost other tables.
import { parseArgs } from 'node:util';
import { playThroughFaults } from './faults.js';
import { compareBotLevels } from './hard-bots.js';

const TIME_LIMIT_MS = 420_000;

// Exiting stops every process that was started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => {
  console.error('error: the soak ran out of time.');
  process.exit(1);
}, TIME_LIMIT_MS);

try {
  const { games, think, only } = parseArgs({
    options: {
      games: { type: 'string', default: '200' },
      think: { type: 'string', default: '400' },
      only: { type: 'string' },
    },
  }).values;
  if (!/^[1-9]\d*$/.test(games) || !/^\d+$/.test(think))
    throw new Error('--games and --think take whole numbers.');
  if (only !== undefined && only !== 'faults' && only !== 'bots')
    throw new Error('--only takes faults or bots.');
  const faults = [
    ...(only === 'bots' ? [] : await playThroughFaults(Number(games), Number(think))),
    ...(only === 'faults' ? [] : await compareBotLevels(Math.ceil(Number(games) / 2))),
  ];
  for (const fault of faults.slice(0, 20)) console.error(`error: ${fault}`);
  process.exit(faults.length === 0 ? 0 : 1);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
