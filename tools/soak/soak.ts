import { setTimeout as sleep } from 'node:timers/promises';
import { audit } from './audit.js';
import { Network } from './network.js';
import { type Player, seatPlayer } from './player.js';
import type { Process } from './processes.js';
import type { Target } from './target.js';

const FREEZE_MS = 7000;
const DOWNTIME_MS = 1000;
/** Play that stands still for this long will not go on. */
const STALL_MS = 40_000;

export interface Plan {
  readonly games: number;
  readonly thinkingMs: number;
  /** How long the store is away. With 0, nothing is broken at all. */
  readonly outageMs: number;
}

/** Plays many games at once on three processes, breaks one thing after another, and gives the faults found. */
export async function soak(target: Target, { games, thinkingMs, outageMs }: Plan): Promise<string[]> {
  const faults: string[] = [];
  const network = new Network();
  const servers = await Promise.all([0, 1, 2].map(target.startServer));
  network.urls = servers.map(({ found }) => found);

  const tables: { readonly game: string; readonly players: readonly Player[] }[] = [];
  for (let index = 0; index < games; index++) {
    const { game, places } = await target.createGame(network.urls[index % servers.length] as string);
    const players = await Promise.all(places.map((place) => seatPlayer(place, network.fetch)));
    for (const player of players) player.play(thinkingMs);
    tables.push({ game, players });
  }
  const logs = tables.flatMap(({ players }) => players.map(({ log }) => log));
  const changesSeen = (): number => logs.reduce((count, { views }) => count + views.length, 0);
  const isOver = (): boolean => logs.every(({ isFinished }) => isFinished);

  async function playOn(movesInEachGame: number): Promise<void> {
    const goal = changesSeen() + logs.length * movesInEachGame;
    let [seen, seenAt] = [0, Date.now()];
    while (seen < goal && !isOver() && Date.now() - seenAt < STALL_MS) {
      if (changesSeen() > seen) [seen, seenAt] = [changesSeen(), Date.now()];
      await sleep(50);
    }
  }

  async function inflict(name: string, harm: () => Promise<unknown>): Promise<void> {
    await playOn(5);
    if (isOver()) faults.push(`The games were over before "${name}". Raise --think.`);
    await harm();
    console.log(name);
  }

  if (outageMs > 0) {
    network.loss = 0.05;
    await inflict('Killed a process, and started another.', async () => {
      await servers[0]?.kill();
      await sleep(DOWNTIME_MS);
      servers[0] = await target.startServer();
      network.urls = servers.map(({ found }) => found);
    });
    await inflict(`Froze a process for ${FREEZE_MS / 1000} s.`, async () => {
      const thaw = (servers[1] as Process).freeze();
      await sleep(FREEZE_MS).then(thaw);
    });
    const { restartStore } = target;
    if (restartStore)
      await inflict(`Crashed the store for ${outageMs / 1000} s.`, () => restartStore(outageMs));
  }
  await playOn(Number.POSITIVE_INFINITY);
  // The winner's rivals may see the end before the reply to the last move has come.
  await sleep(3000);

  for (const { game, players } of tables) {
    for (const player of players) player.leave();
    const record = await target.record(game);
    const ofPlayers = players.map(({ log }) => log);
    const found = record ? audit(record, ofPlayers) : ['it is not in the store'];
    faults.push(...found.map((fault) => `Game ${game}: ${fault}.`));
  }
  const ends = target.ends?.();
  if (ends && new Set(ends).size < ends.length) faults.push('onEnd was called twice for a game.');
  if (ends?.length === 0) faults.push('onEnd was never called.');
  for (const server of servers)
    if ((await server.kill()) !== null) faults.push(`A process had ended by itself: ${server.output()}`);

  const times = logs.flatMap(({ sent }) => sent.filter(({ answer }) => answer === 'ok').map(({ ms }) => ms));
  const reconnections = logs.reduce((count, log) => count + log.reconnections, 0);
  console.log(`Lost ${network.lostReplies} replies. Clients came back ${reconnections} times.`);
  if (ends) console.log(`onEnd was called ${ends.length} times.`);
  console.log(
    `${games} games, ${times.length} moves acknowledged, in ${percentile(times, 0.5).toFixed(0)} ms at the median ` +
      `and ${percentile(times, 0.99).toFixed(0)} ms at the 99th percentile. ${faults.length} faults.`,
  );
  return faults;
}

/** `NaN` if there are no numbers. */
export function percentile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)] ?? Number.NaN;
}
