// One seat follows the coach's advice against styles that it was not tuned on. This prints how true its chances
// were, how steady its advice is, and how long it thinks. With --told, it is told the level of built-in bots.
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { type Analysis, analyse, arena, type BotLevel, type MoveChance, searchBot } from '@gringo/bots';
import { type Bot, type BotTurn, type GameRecord, replay, type Seat, viewFor } from '@gringo/core';
import { describeCalibration, type Forecast, mean } from './calibration.js';
import { changingRivals, LEVELS } from './opponents.js';

interface Advice {
  readonly turn: BotTurn;
  readonly bots: readonly (BotLevel | null)[];
  readonly analysis: Analysis;
}

type Forecasts = Record<'nightRisk' | 'win' | 'success', Forecast[]>;

const STEADY_MARGIN = 0.03;

/** Checks each piece of advice in a finished game against the cards that really lay there, and what followed. */
function score(record: GameRecord, advices: readonly Advice[], forecasts: Forecasts): void {
  const end = replay(record);
  for (const { turn, analysis } of advices) {
    const then = replay(record, turn.view.moveCount);
    if (!then.ok || !end.ok) throw new Error('The record does not replay.');
    const { move, win, success } = analysis.moves[0] as MoveChance;
    forecasts.win.push({ chance: win, happened: viewFor(end.state, 'spectator').winner === move.seat });

    const topFace = (seat: Seat) =>
      viewFor(then.state, seat).players[seat]?.stack.findLast((card) => !card.revealed)?.face;
    for (const [seat, chance] of analysis.nightRisk.entries()) {
      if (chance !== null && seat !== move.seat)
        forecasts.nightRisk.push({ chance, happened: topFace(seat) === 'night' });
    }

    const later = end.events.slice(then.events.length + 1);
    const stood =
      later.find(({ type }) => type === 'bidMade' || type === 'auctionWon')?.type === 'auctionWon';
    const outcome = later.find(({ type }) => type === 'expeditionSucceeded' || type === 'expeditionFailed');
    if (success !== undefined && stood) {
      forecasts.success.push({ chance: success, happened: outcome?.type === 'expeditionSucceeded' });
    }
  }
}

async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Asks again with another seed, and times that against `searchBot` in the same positions. */
async function describeSteadiness(advices: readonly Advice[]): Promise<string> {
  const steady: number[] = [];
  const times = { coach: [] as number[], search: [] as number[] };
  for (const [index, { turn, bots, analysis }] of advices.entries()) {
    const askAgain = async (): Promise<void> => {
      const [other] = (await analyse(turn, { seed: `again ${index}`, bots })).moves;
      const { win = 0 } = analysis.moves.find(({ move }) => isDeepStrictEqual(move, other?.move)) ?? {};
      steady.push(Number((analysis.moves[0] as MoveChance).win - win <= STEADY_MARGIN));
    };
    times.coach.push(await cpuTime(askAgain));
    times.search.push(await cpuTime(() => searchBot({ seed: index })(turn)));
  }
  const [coach, search] = [mean(times.coach), mean(times.search)];
  return [
    `With another seed, the first move is within 3 points of the best in ${(mean(steady) * 100).toFixed(1)}% of ${steady.length} positions.`,
    `An analysis takes ${coach.toFixed(0)} ms of CPU on average, ${(coach / search).toFixed(1)} times a searchBot decision.`,
  ].join('\n');
}

async function main(): Promise<void> {
  const { against, seats, games, told } = parseArgs({
    options: {
      against: { type: 'string', default: 'sound' },
      told: { type: 'boolean' },
      seats: { type: 'string', default: '4' },
      games: { type: 'string', default: '200' },
    },
  }).values;
  const forecasts: Forecasts = { nightRisk: [], win: [], success: [] };
  const advices: Advice[] = [];
  let scored = 0;
  const pupil: Bot = async (turn) => {
    const { phase, legalMoves, players, viewer } = turn.view;
    if (legalMoves.length === 1 || phase === 'penalty') return legalMoves[0] as MoveChance['move'];
    const bots = players.map(({ seat }) => (told && seat !== viewer && LEVELS[against]) || null);
    const analysis = await analyse(turn, { seed: advices.length, bots });
    advices.push({ turn, bots, analysis });
    return (analysis.moves[0] as MoveChance).move;
  };
  const { rivals, replace } = changingRivals(against, Number(seats) - 1);
  const [{ rate = 0 } = {}] = await arena({
    bots: [pupil, ...rivals],
    games: Number(games),
    seed: 'report',
    onGame(record) {
      score(record, advices.slice(scored), forecasts);
      scored = advices.length;
      replace();
    },
  });
  console.log(
    `Following the coach against ${rivals.length} ${against} wins ${(rate * 100).toFixed(1)}% of ${games} games.`,
  );
  for (const [name, list] of Object.entries(forecasts)) console.log(describeCalibration(name, list));
  console.log(await describeSteadiness(advices.filter((_, index) => index % 10 === 0)));
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
