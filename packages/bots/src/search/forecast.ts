import type { Move, Seat } from '@gringo/core';
import { bidsIn, passing, placing } from '../choices.js';
import { withNewCard } from '../odds.js';
import { chanceOfAct, chanceOfNight, type Style } from './behaviour.js';
import type { Reading, Suspicion, TableReading } from './reading.js';
import { momentOf } from './scene.js';
import type { Moment } from './traits.js';

/** A move as the table sees it, with no face. */
export interface Option {
  readonly type: 'place' | 'bid' | 'pass';
  readonly amount: number;
  /** Its chance, by how many Days lie on top of the mover's stack. The last is for a stack with no Night. */
  readonly chances: readonly number[];
  /** For a card: the chance that it is a Night, if the mover holds one. */
  readonly trap: number;
}

/** The public facts of a round that is still being placed or bid for. */
export interface Facts {
  readonly standingBid: number;
  readonly bidder: Seat | undefined;
  /** By seat. */
  readonly suspicions: readonly Suspicion[];
}

/** What a seat may do, given their legal moves: first the card or the pass, and then the bids from the lowest. */
export type Forecast = (seat: Seat, facts: Facts, moves: readonly Move[]) => readonly Option[];

/** The same few moments come up in most lines of play, so each is worked out once. */
export function createForecast({ scene, readings }: TableReading): Forecast {
  const known = new Map<number, Option[]>();
  return (seat, { standingBid, bidder, suspicions }, moves) => {
    const ownCards = (suspicions[seat] as Suspicion).risks.length;
    let tableCards = 0;
    for (const { risks } of suspicions) tableCards += risks.length;
    const isUrgent = bidder !== undefined && scene[bidder]?.isNearWin;
    const key = (((tableCards * 128 + standingBid) * 32 + ownCards) * 8 + seat) * 2 + Number(isUrgent);
    let options = known.get(key);
    if (options) return options;

    const { style } = readings[seat] as Reading;
    const moment = momentOf(scene, seat, { standingBid, bidder, tableCards, ownCards });
    const quiet = passing(moves) ?? placing(moves, 'day');
    options = [...(quiet ? [quiet] : []), ...bidsIn(moves)].map((move) =>
      optionAt(moment, style, {
        type: move.type as Option['type'],
        amount: move.type === 'bid' ? move.amount : 0,
      }),
    );
    known.set(key, options);
    return options;
  };
}

export function optionAt(moment: Moment, style: Style, act: Pick<Option, 'type' | 'amount'>): Option {
  const chances = Array.from({ length: moment.ownCards + 1 }, (_, days) =>
    chanceOfAct(style, moment, days, act),
  );
  const trap = act.type === 'place' && moment.handCards > 1 ? chanceOfNight(style, moment) : 1;
  return { type: act.type, amount: act.amount, chances, trap };
}

/** The chance of a move, as it looks to those who cannot see the mover's cards. */
export function chanceOf({ chances }: Option, { risks }: Suspicion): number {
  const ifClean = chances[risks.length] as number;
  let chance = ifClean;
  for (let depth = 0; depth < risks.length; depth++) {
    chance += (risks[depth] as number) * ((chances[depth] as number) - ifClean);
  }
  return chance;
}

/** Bayes' rule for a move that was made. */
export function suspicionAfter(option: Option, before: Suspicion): Suspicion {
  const { spareNight, hasBid } = before;
  const chance = chanceOf(option, before);
  const risks = before.risks.map((risk, depth) => (risk * (option.chances[depth] as number)) / chance);
  if (option.type !== 'place') return { risks, spareNight, hasBid: hasBid || option.type === 'bid' };
  const night = spareNight * option.trap;
  return { risks: withNewCard(risks, night), spareNight: (spareNight - night) / (1 - night || 1), hasBid };
}
