// Times a bot's move as another player at its table sees it, in pairs of games that differ only in a secret of the
// bot's, and prints how often the time tells the two apart. Half of the time is no better than a guess.
import { parseArgs } from 'node:util';
import {
  createGame,
  type GameOptions,
  type GameRecord,
  type Move,
  makeRecord,
  replay,
  viewFor,
} from '@gringo/core';
import { createTable } from '@gringo/headless';
import { percent, runCommand } from './command.js';
import { createRandom } from './families/family.js';
import { make } from './opponents.js';

/** Two games in which seat 0 is to move. */
type Twins = readonly [GameRecord, GameRecord];

const WARM_UP = 20;

const place = (seat: number, face: 'day' | 'night' = 'day'): Move => ({ type: 'place', seat, face });

function firstCards(players: number, own: 'day' | 'night'): Move[] {
  return Array.from({ length: players }, (_, seat) => place(seat, seat === 0 ? own : 'day'));
}

/** Seat 0 bids for every card, over its own Night. */
function failure(players: number): Move[] {
  return [
    ...firstCards(players, 'night'),
    { type: 'bid', seat: 0, amount: players },
    { type: 'reveal', seat: 0, target: 0 },
  ];
}

function recordOf(options: GameOptions, moves: readonly Move[]): GameRecord {
  return makeRecord(createGame({ ...options, seed: 1 }).options, moves);
}

/** The blind pick took a Day in one game, and the Night in the other. */
function afterLostCard(players: number): Twins {
  const records = [0, 1, 2, 3].map((index) =>
    recordOf({ players }, [...failure(players), { type: 'discard', seat: 1, index }]),
  );
  const nightsIn = (record: GameRecord): number | undefined => {
    const end = replay(record);
    return end.ok ? viewFor(end.state, 0).hand?.night : undefined;
  };
  const withNights = (count: number): GameRecord =>
    records.find((each) => nightsIn(each) === count) as GameRecord;
  return [withNights(1), withNights(0)];
}

const overOwnCard = (players: number): Twins => [
  recordOf({ players }, firstCards(players, 'night')),
  recordOf({ players }, firstCards(players, 'day')),
];

/** Under Skull's penalty it chooses between a Day and a Night in one game, and has only Nights in the other. */
function choosingCard(): Twins {
  const holding = (days: number): GameRecord =>
    recordOf(
      { players: 4, rules: { penalty: 'skull', nights: 2 }, startPosition: [{ days, nights: 2 - days }] },
      failure(4),
    );
  return [holding(1), holding(0)];
}

const CASES: Readonly<Record<string, Twins>> = {
  'placing, with or without its Night, at four seats': afterLostCard(4),
  'placing, with or without its Night, at two seats': afterLostCard(2),
  'bidding over a Night or a Day, at four seats': overOwnCard(4),
  'bidding over a Night or a Day, at two seats': overOwnCard(2),
  'giving up a card, with or without a choice': choosingCard(),
};

/**
 * From seating the bot until seat 1 sees a move, at a table with no `botDelay`. The bot thinks, but the first legal move
 * is made, because a bid and a card take the table different times, and everyone sees which it was.
 */
async function timeMove(name: string, restore: GameRecord, seed: number): Promise<number> {
  const table = createTable({ restore });
  const watcher = table.seat(1);
  const bot = make(name, seed);
  const seen = new Promise<number>((resolve) => {
    watcher.subscribe(() => {
      if (watcher.getSnapshot().view.moveCount > restore.moves.length) resolve(performance.now());
    });
  });
  const began = performance.now();
  table.setBot(0, async (turn) => {
    await bot(turn);
    return turn.view.legalMoves[0] as Move;
  });
  const time = (await seen) - began;
  table.close();
  return time;
}

async function measure(name: string, twins: Twins, pairs: number): Promise<string> {
  const random = createRandom(1);
  const times: [number[], number[]] = [[], []];
  for (let pair = -WARM_UP; pair < pairs; pair++) {
    for (const twin of random() < 0.5 ? ([0, 1] as const) : ([1, 0] as const)) {
      const time = await timeMove(name, twins[twin], 2 * pair + twin);
      if (pair >= 0) times[twin].push(time);
    }
  }
  const slower = times[0].filter((time, pair) => time > (times[1][pair] as number)).length / pairs;
  const medians = times.map((list) => list.toSorted((a, b) => a - b)[pairs >> 1]?.toFixed(2));
  return `sorts ${percent(Math.max(slower, 1 - slower))} of ${pairs} pairs (medians: ${medians.join(' and ')} ms)`;
}

runCommand(async () => {
  const { bot, pairs } = parseArgs({
    options: {
      bot: { type: 'string', default: 'search,heuristic' },
      pairs: { type: 'string', default: '500' },
    },
  }).values;
  for (const name of bot.split(',')) {
    for (const [label, twins] of Object.entries(CASES)) {
      console.log(`${name}, ${label}: the time ${await measure(name, twins, Number(pairs))}`);
    }
  }
});
