import { arena, type BotLevel } from '@gringo/bots';
import { SingleBar } from 'cli-progress';
import { printJson } from './printable.js';
import { arrangeSeats, makeBot } from './seating.js';

export interface SimulateFlags {
  readonly games: number;
  readonly players?: number;
  readonly bots?: readonly BotLevel[];
  readonly seed?: string;
  readonly json?: boolean;
}

export async function simulate({ games, bots, seed, json, ...flags }: SimulateFlags): Promise<void> {
  const { players = bots && bots.length > 1 ? bots.length : 4 } = flags;
  const lineUp = bots ?? ['normal', ...Array<BotLevel>(players - 1).fill('easy')];
  const levels = arrangeSeats(players, 0, lineUp).flatMap((level) => level ?? []);

  // The bar goes to stderr, and only if that is a terminal.
  const bar = new SingleBar({ format: '{bar} {value}/{total} games', clearOnComplete: true, linewrap: true });
  bar.start(games, 0);
  const standings = await arena({
    bots: levels.map((level, seat) => makeBot(level, seat, seed)),
    games,
    seed,
    onProgress: (done) => bar.update(done),
  }).finally(() => bar.stop());

  const results = standings.map((standing, index) => ({ bot: levels[index], ...standing }));
  if (json) return printJson({ games, players, seed: seed ?? null, results });
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const line = (bot: string, wins: string, rate: string, interval: string): string =>
    `${bot.padEnd(10)}${wins.padStart(8)}${rate.padStart(9)}   ${interval}`;
  console.log(`${games} ${games === 1 ? 'game' : 'games'} at a table of ${players}, with seats rotated.\n`);
  console.log(line('Bot', 'Wins', 'Rate', '95% interval'));
  for (const [index, { bot, wins, rate, interval }] of results.entries()) {
    console.log(
      line(`${index + 1}. ${bot}`, String(wins), percent(rate), interval.map(percent).join(' to ')),
    );
  }
}
