import {
  applyMove,
  type GameState,
  GringoError,
  imagineState,
  legalMoves,
  type Move,
  type Seat,
  type View,
} from '@gringo/core';
import { placing } from '../choices.js';
import { oddsOfDays } from '../odds.js';
import type { Random } from '../random.js';
import { createJudge, type Values } from './ending.js';
import { chanceOf, createForecast, type Facts, type Option, suspicionAfter } from './forecast.js';
import type { Suspicion, TableReading } from './reading.js';
import type { Stakes } from './stakes.js';
import { ownedBy } from './win-chance.js';

/** With fewer lines than this for each of its later moves, the best of them would only be the luckiest. */
const LEAST_LINES = 3;
/** Of its later bids, it weighs the lowest and those with these odds. Short of lines, it bids by rule of thumb. */
const ODDS = { weighed: 0.15, raises: 0.35, leaps: 0.5 };

/** A point of the round. The state gives only whose turn it is and what they may do: its faces are guesses. */
interface Node extends Facts {
  readonly state: GameState;
}

/** Looks ahead to the end of the auction, over the moves that the whole table sees. */
export interface LookAhead {
  /** The viewer's moves. */
  readonly options: readonly Option[];
  /** What one of them is worth, from about this many lines of play. A card counts as lying on the stack. */
  readonly valuesAfter: (option: Option, lines: number, random: Random) => Values;
}

export function lookAhead(view: View, table: TableReading, stakes: Stakes): LookAhead {
  const self = view.viewer as Seat;
  const owned = ownedBy(view);
  const forecast = createForecast(table);
  const judge = createJudge(self, table, stakes);

  function follow(node: Node, moves: readonly Move[], option: Option, lines: number, random: Random): Values {
    const { seat } = moves[0] as Move;
    const { type, amount } = option;
    const move =
      type === 'place' ? placing(moves, 'day') : type === 'bid' ? { type, seat, amount } : { type, seat };
    const result = applyMove(node.state, move as Move);
    if (!result.ok) throw new GringoError(result.error.code, result.error.message);
    const suspicions = node.suspicions.slice();
    suspicions[seat] = suspicionAfter(option, suspicions[seat] as Suspicion);
    const [standingBid, bidder] = type === 'bid' ? [amount, seat] : [node.standingBid, node.bidder];
    const next = { state: result.state, standingBid, bidder, suspicions };
    const last = result.events.at(-1)?.type;
    if (last === 'auctionWon') return judge(next);
    if (last === 'roundStarted') return Array(sizeOfOwn(next) + 1).fill(stakes.failure[bidder as Seat]);
    const legal = legalMoves(next.state);
    const mover = (legal[0] as Move).seat;
    return (mover === self ? ownTurn : rivalTurn)(next, legal, forecast(mover, next, legal), lines, random);
  }

  /** Shares the lines out evenly by the chance of each move. */
  function rivalTurn(
    node: Node,
    moves: readonly Move[],
    options: readonly Option[],
    lines: number,
    random: Random,
  ): Values {
    const suspicion = node.suspicions[(moves[0] as Move).seat] as Suspicion;
    const values: Values = Array(sizeOfOwn(node) + 1).fill(0);
    let [reached, given] = [random(), 0];
    for (const option of options) {
      reached += lines * chanceOf(option, suspicion);
      const share = (option === options.at(-1) ? lines : Math.min(lines, Math.floor(reached))) - given;
      if (share === 0) continue;
      given += share;
      const after = follow(node, moves, option, share, random);
      for (let days = 0; days < values.length; days++) {
        values[days] = (values[days] as number) + ((after[days] as number) * share) / lines;
      }
    }
    return values;
  }

  function ownTurn(
    node: Node,
    moves: readonly Move[],
    options: readonly Option[],
    lines: number,
    random: Random,
  ): Values {
    const size = sizeOfOwn(node);
    const risks = node.suspicions.map((each) => each.risks);
    const oddsOf = ({ amount }: Option): number => oddsOfDays(Math.max(0, amount - size), risks, self);
    const first = options[0] as Option;
    const bids = options.filter(({ type }) => type === 'bid');
    const upTo = (least: number): Option[] => {
      const tooHigh = bids.findIndex((bid) => oddsOf(bid) < least);
      return tooHigh < 0 ? bids : bids.slice(0, tooHigh);
    };
    const tried = (option: Option, share: number): Values => {
      const values = follow(node, moves, option, share, random);
      return option.type === 'place' ? withBestFace(values, owned) : values;
    };
    const weighed = options.slice(0, Math.max(2, upTo(ODDS.weighed).length + 1));
    if (lines >= LEAST_LINES * weighed.length || weighed.length === 1) {
      const all = weighed.map((option) => tried(option, Math.ceil(lines / weighed.length)));
      return (all[0] as Values).map((_, days) => Math.max(...all.map((values) => values[days] as number)));
    }
    const honest = upTo(ODDS.leaps).at(-1) ?? upTo(ODDS.raises)[0] ?? first;
    if (honest === first) return tried(first, lines);
    const [ifTrap, ifClean] = [first, honest].map((option) => tried(option, Math.ceil(lines / 2))) as [
      Values,
      Values,
    ];
    return [...ifTrap.slice(0, size), ifClean[size] as number];
  }

  const sizeOfOwn = ({ suspicions }: Facts): number => (suspicions[self] as Suspicion).risks.length;

  const guesses = table.readings.map(({ guess }) => guess);
  const state = imagineState(withoutSecrets(view), guesses, 0);
  const root = {
    state,
    standingBid: view.bid?.amount ?? 0,
    bidder: view.bid?.seat,
    suspicions: table.readings,
  };
  const moves = legalMoves(state);
  return {
    options: forecast(self, root, moves),
    valuesAfter: (option, lines, random) => follow(root, moves, option, lines, random),
  };
}

/** The values before a card was placed, from those after it, if the viewer places the better face that they hold. */
function withBestFace(after: Values, owned: { readonly day: number; readonly night: number }): Values {
  const size = after.length - 2;
  return after.slice(1).map((withDay, days) => {
    const nightsDown = Number(days < size);
    const [holdsDay, holdsNight] = [owned.day > size - nightsDown, owned.night > nightsDown];
    return Math.max(withDay * Number(holdsDay), (after[0] as number) * Number(holdsNight));
  });
}

function withoutSecrets(view: View): View {
  const players = view.players.map((player) => ({
    ...player,
    stack: player.stack.map(() => ({ face: null, revealed: false })),
  }));
  return { ...view, viewer: 'spectator', hand: null, players };
}
