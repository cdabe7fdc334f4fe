import { arena, type BotLevel } from '@gringo/bots';
import type { Penalty } from './flags.js';
import { printJson } from './printable.js';
import { createProgressBar } from './progress.js';
import { arrangeSeats, makeBot } from './seating.js';

export interface SimulateFlags {
  readonly games: number;
  readonly players?: number;
  readonly bots?: readonly BotLevel[];
  readonly penalty?: Penalty;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function simulate({ games, bots, penalty, seed, json, ...flags }: SimulateFlags): Promise<void> {
  const { players = bots && bots.length > 1 ? bots.length : 4 } = flags;
  const lineUp = bots ?? ['normal', ...Array<BotLevel>(players - 1).fill('easy')];
  const levels = arrangeSeats(players, 0, lineUp).flatMap((level) => level ?? []);

  const bar = createProgressBar('games');
  bar.update(0, games);
  const standings = await arena({
    bots: levels.map((level, seat) => makeBot(level, seat, seed)),
    games,
    seed,
    rules: { penalty },
    onProgress: bar.update,
  }).finally(bar.stop);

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
