// Works out how common each habit is among some players, from games in which all their cards are known.
import { type Face, type GameRecord, replay, type Seat, viewFor } from '@gringo/core';
import { type Conduct, readRounds } from '../../../../packages/bots/src/history.js';
import { normalised, sum } from '../../../../packages/bots/src/random.js';
import type { Habits } from '../../../../packages/bots/src/search/behaviour.js';
import {
  type Belief,
  learn,
  likelyHabits,
  mapHabits,
  NO_EVIDENCE,
} from '../../../../packages/bots/src/search/belief.js';
import { firstHoldings } from '../../../../packages/bots/src/search/hypotheses.js';
import { sceneOf } from '../../../../packages/bots/src/search/scene.js';

export interface Player {
  readonly record: GameRecord;
  readonly seat: Seat;
}

/** A trait is read in the light of the others, so the games are read again with what the last pass found. */
const PASSES = 2;
const STEPS = 12;

/** @param doubt - The share that is spread evenly over all forms, for players unlike any of these. */
export function fitHabits(players: readonly Player[], doubt: number): Habits {
  let common = NO_EVIDENCE;
  for (let pass = 0; pass < PASSES; pass++) {
    const fits = players.map((player) => fitOf(player, common));
    common = mapHabits(NO_EVIDENCE, (even, trait) =>
      mixtureOf(
        fits.map((fit) => fit[trait]),
        even,
      ).map((share) => (1 - doubt) * share + doubt / even.length),
    );
  }
  return common;
}

/** Expectation-maximisation of each form's share of the players. */
function mixtureOf(fits: readonly (readonly number[])[], start: readonly number[]): readonly number[] {
  let shares = start;
  for (let step = 0; step < STEPS; step++) {
    const beliefs = fits.map((fit) =>
      normalised(fit.map((weight, form) => weight * (shares[form] as number))),
    );
    shares = normalised(shares.map((_, form) => sum(beliefs.map((belief) => belief[form] as number))));
  }
  return shares;
}

/** How well each form of each trait explains one player's game. */
function fitOf({ record, seat }: Player, common: Habits): Habits {
  const end = replay(record);
  if (!end.ok) throw new Error(end.error.message);
  const view = viewFor(end.state, seat);
  const { rules, players } = view;
  const rounds = readRounds(end.events, players.length);
  const faces = record.moves.flatMap((move): Face[] =>
    move.type === 'place' && move.seat === seat ? [move.face] : [],
  );
  let belief: Belief = { holdings: firstHoldings(rules.days + rules.nights, rules), fit: NO_EVIDENCE };
  for (const [index, round] of rounds.entries()) {
    const own = round.conduct[seat] as Conduct;
    const conduct = round.conduct.with(seat, { ...own, shown: faces.splice(0, own.placed).reverse() });
    const setting = { round: { ...round, conduct }, scene: sceneOf(index, rounds, view), rules };
    belief = learn(belief, likelyHabits(common, belief.fit, []), seat, setting);
  }
  return belief.fit;
}
