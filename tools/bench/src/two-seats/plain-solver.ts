// A rival for two seats, as an outside tester would write it: CFR+ on one round at a time, last positions first,
// with no memory between rounds. It shares no code with the bots under test, so it has its own model of a round.
import type { Bot, GameEvent, Move, View } from '@gringo/core';

/** Cards and Toucans, the starter's first. */
type Position = readonly [cards: number, toucans: number, otherCards: number, otherToucans: number];
/** A stack as letters, bottom first, and then `+` if the player has a Night anywhere or `-` if not: `dn+`. */
type Secret = string;

/** A public history of a round: `c` for a card, a digit for a bid, `p` for the pass. */
interface Node {
  readonly turn: number;
  readonly secrets: readonly (readonly Secret[])[];
  readonly children: Map<string, Node>;
  /** By the mover's secret. */
  readonly options: readonly (readonly Option[])[];
  /** At the end of an auction: the starter's chance to win the game, by their secret and the other's. */
  readonly payoffs?: readonly (readonly number[])[];
}

interface Option {
  /** `d`, `n`, a bid's digit or `p`. */
  readonly action: string;
  readonly child: Node;
  readonly secret: number;
  regret: number;
  chance: number;
  weight: number;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);
const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, each, at) => sum + each * (b[at] as number), 0);

function secretsOf(cards: number, placed: number): Secret[] {
  const days = 'd'.repeat(placed);
  const traps = [...days].map((_, at) => `${days.slice(0, at)}n${days.slice(at + 1)}+`);
  return [...(cards < 4 ? [`${days}-`] : []), ...(placed < cards ? [`${days}+`] : []), ...traps];
}

/** Solves all 64 positions, and gives the maker of a bot that plays the result. */
export function solvePlainly(iterations = 300): (random: () => number) => Bot {
  const solved = new Map<string, { root: Node; value: (own: Secret, other: Secret) => number }>();

  function payoff(position: Position, traveller: number, bid: number, secrets: readonly Secret[]): number {
    const [own = '', other = ''] = traveller === 0 ? secrets : [...secrets].reverse();
    const [cards, toucans] = position.slice(2 * traveller) as [number, number];
    const rest = position.slice(2 - 2 * traveller, 4 - 2 * traveller) as [number, number];
    const later = (left: number, earned: number, mark: string): number =>
      solve([left, earned, ...rest]).value(mark, other.slice(-1));
    const fails = (other.slice(0, -1) + own.slice(0, -1)).slice(-bid).includes('n');
    let win = fails ? 0 : 1;
    if (!fails && toucans === 0) win = later(cards, 1, own.slice(-1));
    if (fails && cards > 1)
      win = (later(cards - 1, toucans, '-') + (cards - 1) * later(cards - 1, toucans, own.slice(-1))) / cards;
    return traveller === 0 ? win : 1 - win;
  }

  function build(position: Position, history: string): Node {
    const turn = history.length % 2;
    const onTable = history.replace(/[^c]/g, '').length;
    const placed = [Math.ceil(onTable / 2), Math.floor(onTable / 2)];
    const secrets = placed.map((count, side) => secretsOf(position[2 * side] as number, count));
    const bid = Number(history.replace(/\D/g, '').slice(-1));
    const children = new Map<string, Node>();
    if (history.endsWith('p') || (bid > 0 && bid === onTable)) {
      const traveller = history.endsWith('p') ? turn : 1 - turn;
      const payoffs = secrets[0]?.map(
        (a) => secrets[1]?.map((b) => payoff(position, traveller, bid, [a, b])) ?? [],
      );
      return { turn, secrets, children, options: [], payoffs: payoffs ?? [] };
    }
    const mayPlace = bid === 0 && (placed[turn] as number) < (position[2 * turn] as number);
    const bids =
      onTable < 2 ? [] : Array.from({ length: onTable - bid }, (_, more) => String(bid + more + 1));
    const actions = [...(mayPlace ? ['d', 'n'] : []), ...bids, ...(bid > 0 ? ['p'] : [])];
    const options = (secrets[turn] ?? []).map((before) =>
      actions.flatMap((action) => {
        const step = action.replace(/[dn]/, 'c');
        const child = children.get(step) ?? build(position, history + step);
        children.set(step, child);
        const after = step === 'c' ? before.slice(0, -1) + action + before.slice(-1) : before;
        const secret = child.secrets[turn]?.indexOf(after) ?? -1;
        return secret < 0 ? [] : [{ action, child, secret, regret: 0, chance: 0, weight: 0 }];
      }),
    );
    for (const list of options) matchRegrets(list);
    return { turn, secrets, children, options };
  }

  function solve(position: Position): NonNullable<ReturnType<typeof solved.get>> {
    const known = solved.get(position.join());
    if (known) return known;
    const root = build(position, '');
    const [own = [], other = []] = root.secrets;
    // A hand of three cards is taken to hold its Night three times in four, and so on.
    const priors = root.secrets.map((list, side) =>
      list.map((secret) => Math.abs(Number(secret === '-') - (position[2 * side] as number) / 4)),
    );
    for (let round = 1; round <= iterations; round++) {
      for (const side of [0, 1]) walk(root, side, priors[1 - side] ?? [], round);
    }
    useAverage(root);
    const values = other.map((known) =>
      walk(
        root,
        0,
        other.map((secret) => Number(secret === known)),
        0,
      ),
    );
    const result = {
      root,
      value: (a: Secret, b: Secret) => values[other.indexOf(b)]?.[own.indexOf(a)] as number,
    };
    solved.set(position.join(), result);
    return result;
  }

  solve([4, 0, 4, 0]);
  return (random) =>
    ({ view, events }) => {
      if (view.phase !== 'placement' && view.phase !== 'auction') return view.legalMoves[0] as Move;
      const history = historyOf(events);
      const seats = [0, 1].map((side) => view.players[(Number(view.viewer) + history.length + side) % 2]);
      const position = seats.flatMap((player) =>
        player ? [player.handCount + player.stack.length, player.toucans] : [],
      );
      const node = [...history].reduce(
        (at, step) => at.children.get(step) as Node,
        solve(position as unknown as Position).root,
      );
      const options = node.options[node.secrets[node.turn]?.indexOf(secretIn(view)) ?? -1] ?? [];
      let ticket = random();
      const { action } =
        options.find(({ chance }) => {
          ticket -= chance;
          return ticket < 0;
        }) ?? (options[0] as Option);
      return view.legalMoves.find((move) => actionOf(move) === action) as Move;
    };
}

/** One side's values by its secret, given how often the other comes here with each of theirs. Round 0 only looks. */
function walk(node: Node, side: number, reach: readonly number[], round: number): number[] {
  const { payoffs, options, secrets } = node;
  const own = secrets[side] ?? [];
  if (payoffs)
    return side === 0
      ? payoffs.map((row) => dot(row, reach))
      : own.map((_, b) =>
          payoffs.reduce((sum, row, a) => sum + (1 - (row[b] as number)) * (reach[a] as number), 0),
        );
  if (node.turn === side) {
    const below = new Map(
      [...node.children.values()].map((child) => [child, walk(child, side, reach, round)]),
    );
    return options.map((list) => {
      const worth = ({ child, secret }: Option): number => below.get(child)?.[secret] as number;
      const mean = total(list.map((option) => option.chance * worth(option)));
      if (round === 0) return mean;
      for (const option of list) option.regret = Math.max(0, option.regret + worth(option) - mean);
      matchRegrets(list);
      return mean;
    });
  }
  let values = own.map(() => 0);
  for (const child of node.children.values()) {
    const onward = (child.secrets[node.turn] ?? []).map(() => 0);
    options.forEach((list, before) => {
      for (const option of list) {
        if (option.child !== child) continue;
        onward[option.secret] = (reach[before] as number) * option.chance;
        option.weight += round * (reach[before] as number) * option.chance;
      }
    });
    const more = walk(child, side, onward, round);
    values = values.map((value, at) => value + (more[at] as number));
  }
  return values;
}

function matchRegrets(options: readonly Option[]): void {
  const regrets = total(options.map(({ regret }) => regret));
  for (const option of options) option.chance = regrets > 0 ? option.regret / regrets : 1 / options.length;
}

function useAverage(node: Node): void {
  for (const list of node.options) {
    const weights = total(list.map(({ weight }) => weight));
    if (weights > 0) for (const option of list) option.chance = option.weight / weights;
  }
  for (const child of node.children.values()) useAverage(child);
}

function historyOf(events: readonly GameEvent[]): string {
  const round = events.slice(events.findLastIndex(({ type }) => type === 'roundStarted') + 1);
  return round
    .map((event) => (event.type === 'bidMade' ? event.amount : event.type === 'cardPlaced' ? 'c' : ''))
    .join('');
}

function secretIn({ players, viewer, hand }: View): Secret {
  const stack = players[Number(viewer)]?.stack.map(({ face }) => face?.[0]).join('') ?? '';
  return stack + (hand?.night || stack.includes('n') ? '+' : '-');
}

function actionOf(move: Move): string {
  if (move.type === 'place') return move.face.charAt(0);
  return move.type === 'bid' ? String(move.amount) : 'p';
}
