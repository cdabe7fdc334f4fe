// One seat follows the coach's advice, or with `--against coach` every seat does. This prints how true its chances
// were, how steady its advice is, and how long it thinks. With --told, it is told the level of built-in bots.
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { type Analysis, analyse, arena, type BotLevel, type MoveChance, searchBot } from '@gringo/bots';
import { type Bot, type BotTurn, type GameRecord, replay, type Seat, viewFor } from '@gringo/core';
import { describeCalibration, type Forecast, mean } from './calibration.js';
import { percent, runCommand } from './command.js';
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

/** For each round, the sum of the chances that its players were told as they placed their first cards. */
function sumsOf(advices: readonly Advice[]): number[] {
  const sums = new Map<number, number>();
  for (const { turn, analysis } of advices) {
    const { move, win } = analysis.moves[0] as MoveChance;
    const { round, players } = turn.view;
    if (players[move.seat]?.stack.length === 0 && move.type === 'place')
      sums.set(round, (sums.get(round) ?? 0) + win);
  }
  return [...sums.values()];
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
    if (phase === 'penalty' || (phase === 'expedition' && legalMoves.length === 1))
      return legalMoves[0] as MoveChance['move'];
    const bots = players.map(({ seat }) => (told && seat !== viewer && LEVELS[against]) || null);
    const analysis = await analyse(turn, { seed: advices.length, bots });
    advices.push({ turn, bots, analysis });
    return (analysis.moves[0] as MoveChance).move;
  };
  const count = Number(seats) - 1;
  const isAlone = against !== 'coach';
  const { rivals, replace } = isAlone
    ? changingRivals(against, count)
    : { rivals: Array<Bot>(count).fill(pupil), replace: undefined };
  const sums: number[] = [];
  const [{ rate = 0 } = {}] = await arena({
    bots: [pupil, ...rivals],
    games: Number(games),
    seed: 'report',
    onGame(record) {
      score(record, advices.slice(scored), forecasts);
      sums.push(...sumsOf(advices.slice(scored)));
      scored = advices.length;
      replace?.();
    },
  });
  console.log(
    isAlone
      ? `Following the coach against ${count} ${against} wins ${percent(rate)} of ${games} games.`
      : `The chances that ${seats} seats are told add up to ${percent(mean(sums))}, over ${sums.length} rounds.`,
  );
  for (const [name, list] of Object.entries(forecasts)) console.log(describeCalibration(name, list));
  console.log(await describeSteadiness(advices.filter((_, index) => index % 10 === 0)));
}

runCommand(main);
