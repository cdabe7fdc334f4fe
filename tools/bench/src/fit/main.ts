// Writes packages/bots/src/search/weights.ts. It reads nothing of that file and every game is seeded, so it writes the
// same file each time.
import { writeFileSync } from 'node:fs';
import { NO_EVIDENCE } from '../../../../packages/bots/src/search/belief.js';
import type { Weights } from '../../../../packages/bots/src/search/weights.js';
import type { Strengths } from '../../../../packages/bots/src/search/win-chance.js';
import { KNOWN } from '../opponents.js';
import { type Game, playGames, type Turn, tableOf } from './games.js';
import { fitHabits, type Player } from './habits.js';
import { fitStrengths } from './strengths.js';

const FILE = '../../packages/bots/src/search/weights.ts';

/** Each list holds a thing as often as it should be met. */
const SIZES = [2, 3, 3, 4, 4, 4, 5, 6, 7];
const STRANGERS = [...Object.keys(KNOWN), ...Object.keys(KNOWN), 'sound', 'heuristic', 'heuristic', 'random'];
const BOTS = ['search', 'heuristic', 'random'];

/** Each generation plays with the weights that the one before it gave. */
const GENERATIONS = [
  { search: 200, equals: 100, peers: 40, told: 40 },
  { search: 400, equals: 300, peers: 300, told: 240 },
];
const DOUBT = { stranger: 0.2, bot: 0.03 };

/** Where the fit starts. */
const GUESS: Strengths = {
  edge: 1.5,
  edgePerRival: 0.6,
  noNight: -0.5,
  noDay: -2,
  cards: 1.5,
  toucans: 1.3,
  starts: 0.1,
  confidence: 1,
  easy: 0,
  normal: 0,
  hard: 0,
};
const NO_EDGE = { edge: 0, edgePerRival: 0 };
/** A few hundred games alone would leave the worth of a position noisy. */
const RIDGE = { position: 100, others: 4 };
const EDGES = ['edge', 'edgePerRival'] as const;
const POSITION = ['noNight', 'noDay', 'cards', 'toucans', 'starts'] as const;

function playersIn(games: readonly Game[], names: readonly string[]): Player[] {
  return games.flatMap(({ record, names: seated }) =>
    seated.flatMap((name, seat) => (names.includes(name) ? { record, seat } : [])),
  );
}

const turnsOf = (name: string, games: readonly Game[]): Turn[] =>
  games.flatMap(({ samples }) => samples).filter((turn) => turn.name === name);

const roundsOf = (games: readonly Game[]): Turn[] =>
  turnsOf('search', games).filter(({ isFirstOfRound }) => isFirstOfRound);

/**
 * The coach's edge and confidence come from tables at which all follow it, and each bot's strength from those at which
 * one player does.
 */
function withEdges(position: Strengths, peers: readonly Game[], told: readonly Game[]): Strengths {
  const amongPeers = fitStrengths(position, [...EDGES, 'confidence'], turnsOf('coach', peers), RIDGE.others);
  return fitStrengths(amongPeers, ['easy', 'normal', 'hard'], turnsOf('coach', told), RIDGE.others);
}

async function fit(): Promise<Weights> {
  const common = { stranger: NO_EVIDENCE, easy: NO_EVIDENCE, normal: NO_EVIDENCE, hard: NO_EVIDENCE };
  let weights: Weights = { common, even: GUESS, ahead: GUESS };
  const plain = await playGames('strangers', 600, weights, (random) => tableOf(SIZES, STRANGERS, random));
  common.stranger = fitHabits(playersIn(plain, STRANGERS), DOUBT.stranger);
  common.easy = fitHabits(playersIn(plain, ['random']), DOUBT.bot);
  common.normal = fitHabits(playersIn(plain, ['heuristic']), DOUBT.bot);

  const searched: Game[] = [];
  for (const [generation, games] of GENERATIONS.entries()) {
    const play = (kind: keyof typeof games, kinds: readonly string[], guest: string): Promise<Game[]> =>
      playGames(`${kind} ${generation}`, games[kind], weights, (random) =>
        tableOf(SIZES, kinds, random, guest),
      );
    searched.push(...(await play('search', STRANGERS, 'search')));
    const equals = await play('equals', ['search'], 'search');
    const ahead = fitStrengths(GUESS, [...EDGES, ...POSITION], roundsOf(searched), RIDGE.position);
    // Toucans are harder to win from good players, so among them a card is worth more.
    const even = fitStrengths({ ...ahead, ...NO_EDGE }, POSITION, roundsOf(equals), RIDGE.position);
    const hard = fitHabits(playersIn([...searched, ...equals], ['search']), DOUBT.bot);
    weights = { common: { ...common, hard }, even, ahead };
    const peers = await play('peers', ['coach'], 'coach');
    weights = { ...weights, even: withEdges(even, peers, await play('told', BOTS, 'coach')) };
  }
  return weights;
}

function sourceOf(weights: Weights): string {
  const rounded = JSON.stringify(weights, (_, value) =>
    typeof value === 'number' ? Number(value.toPrecision(2)) : value,
  );
  return `// \`npm run fit\` writes this file.
import type { Reader } from './reading.js';
import type { Strengths } from './win-chance.js';

export interface Weights {
  readonly common: Reader['common'];
  /** For the coach, whose viewer is as good as the others. */
  readonly even: Strengths;
  /** For the hard bot, which expects to outplay strangers. */
  readonly ahead: Strengths;
}

export const WEIGHTS: Weights = ${rounded};
`;
}

fit().then((weights) => writeFileSync(FILE, sourceOf(weights)));
