// Plays one bot against tables of each kind of opponent, and prints its share of the wins.
import { parseArgs } from 'node:util';
import { arena, type Standing } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { describeRate, percent, runCommand } from './command.js';
import { changingRivals, MAKERS, make } from './opponents.js';

async function match(name: string, rival: string, seats: number, games: number): Promise<string> {
  const bot = make(name, 101);
  const times: number[] = [];
  let [bids, bluffs] = [0, 0];
  const watched: Bot = async (turn) => {
    const began = performance.now();
    const move = await bot(turn);
    const { phase, legalMoves, players } = turn.view;
    if (legalMoves.length > 1 && (phase === 'placement' || phase === 'auction'))
      times.push(performance.now() - began);
    if (move.type === 'bid') bids += 1;
    if (move.type === 'bid' && players[move.seat]?.stack.some((card) => card.face === 'night')) bluffs += 1;
    return move;
  };
  const { rivals, replace } = changingRivals(rival, seats - 1);
  const [standing] = await arena({
    bots: [watched, ...rivals],
    games,
    seed: 'report',
    onGame: replace,
  });
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)]?.toFixed(0));
  return `${name} against ${seats - 1} ${rival}, ${games} games: wins ${describeRate(standing as Standing)}, bids over its Night ${percent(bluffs / bids)}, decides in ${median} ms (99%: ${slow} ms)`;
}

async function main(): Promise<void> {
  const { bot, against, seats, games } = parseArgs({
    options: {
      bot: { type: 'string', default: 'search' },
      against: { type: 'string', default: [...MAKERS.keys()].filter((name) => name !== 'search').join() },
      seats: { type: 'string', default: '4' },
      games: { type: 'string', default: '200' },
    },
  }).values;
  for (const rival of against.split(',')) console.log(await match(bot, rival, Number(seats), Number(games)));
}

runCommand(main);
