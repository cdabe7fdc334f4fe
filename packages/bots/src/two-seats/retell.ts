import type { BotTurn, Face, PlayerView, Seat } from '@gringo/core';
import { cardsOf } from '../choices.js';
import { type Conduct, cardsLost, type Round, readRounds, toucansEarned } from '../history.js';
import { FULL_HAND } from './holding.js';
import { type BySide, bySide, otherSide, type Position, type Side } from './round.js';
import {
  factsAfter,
  firstFacts,
  firstPosition,
  MOST_NEEDED,
  type PlayerFacts,
  type RoundResult,
  type Situation,
} from './situation.js';

/** A round that the two played alone, in the solution's terms. */
export interface Play {
  readonly situation: Situation;
  readonly rivalSide: Side;
  /** The positions that it went through, from its start. */
  readonly path: readonly Position[];
}

/** What one round showed of the rival. */
export interface RivalRound {
  readonly before: PlayerFacts;
  /** Their cards that were turned over, top first. */
  readonly shown: readonly Face[];
  readonly lostCard: boolean;
  /** `undefined` for a round that the solution does not cover, such as one with a third player. */
  readonly play: Play | undefined;
}

/**
 * Retells the game so far, round by round, as it concerns the two players who are left. Gives `undefined` if the
 * events tell of more lost cards than the view allows.
 */
export function retell(
  { view, events }: BotTurn,
  self: PlayerView,
  rival: PlayerView,
): RivalRound[] | undefined {
  const rounds = readRounds(events, view.players.length);
  const cardsAtFirst = (player: PlayerView): number => cardsOf(player) + cardsLost(player.seat, rounds);
  if (Math.max(cardsAtFirst(self), cardsAtFirst(rival)) > FULL_HAND) return undefined;
  const atFirst = (player: PlayerView): PlayerFacts =>
    firstFacts(
      cardsAtFirst(player),
      view.rules.toucansToWin - player.toucans + toucansEarned(player.seat, rounds),
    );
  let [own, before] = [atFirst(self), atFirst(rival)];
  return rounds.map((round) => {
    const play = playOf(round, [self.seat, rival.seat], [own, before]);
    const result = resultOf(round, rival.seat);
    const { shown } = round.conduct[rival.seat] as Conduct;
    const told = { before, shown, lostCard: result.lostCard, play };
    own = factsAfter(own, resultOf(round, self.seat));
    before = factsAfter(before, result);
    return told;
  });
}

function resultOf({ conduct, toucanFor }: Round, seat: Seat): RoundResult {
  const { shown, lostCard } = conduct[seat] as Conduct;
  return {
    days: shown.filter((face) => face === 'day').length,
    night: shown.includes('night'),
    lostCard: lostCard !== undefined,
    earnedToucan: toucanFor === seat,
  };
}

/** Follows a round's moves from position to position. The pairs have the bot first, and then its rival. */
function playOf({ acts }: Round, seats: BySide<Seat>, facts: BySide<PlayerFacts>): Play | undefined {
  if (facts.some(({ needs }) => needs > MOST_NEEDED)) return undefined;
  // In a round with no move yet, the bot is the one that has been asked for the first.
  const ownSide = acts[0]?.seat === seats[1] ? 1 : 0;
  const situation = bySide(ownSide, ...facts);
  let position = firstPosition(situation);
  const path = [position];
  for (const act of acts) {
    const choice = [...position.choices.values()]
      .flat()
      .find(({ move }) => move.type === act.type && (move.type !== 'bid' || move.amount === act.amount));
    if (!choice || act.seat !== bySide(ownSide, ...seats)[position.turn]) return undefined;
    position = choice.next;
    path.push(position);
  }
  return { situation, rivalSide: otherSide(ownSide), path };
}
