import type { BotTurn, Face, GameEvent, PlayerView, Seat } from '@gringo/core';
import { cardsOf } from '../choices.js';
import { FULL_HAND } from './holding.js';
import { type BySide, bySide, otherSide, type Side, type Spot } from './round.js';
import {
  firstSpot,
  firstStanding,
  MOST_NEEDED,
  type Showing,
  type Situation,
  type Standing,
  standingAfter,
} from './situation.js';

/** A round that the two played alone, in the base's terms. */
export interface Play {
  readonly situation: Situation;
  readonly rivalSide: Side;
  /** The spots that it went through, from its start. */
  readonly path: readonly Spot[];
}

/** What one round showed of the rival. */
export interface RivalRound {
  readonly before: Standing;
  /** Their cards that were turned over, top first. */
  readonly shown: readonly Face[];
  readonly lostCard: boolean;
  /** `undefined` for a round that the base does not cover, such as one with a third player. */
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
  const count = (type: GameEvent['type'], { seat }: PlayerView): number =>
    eventsOf(events, type, seat).length;
  const cardsAtFirst = (player: PlayerView): number => cardsOf(player) + count('cardLost', player);
  if (Math.max(cardsAtFirst(self), cardsAtFirst(rival)) > FULL_HAND) return undefined;
  const atFirst = (player: PlayerView): Standing =>
    firstStanding(
      cardsAtFirst(player),
      view.rules.toucansToWin - player.toucans + count('expeditionSucceeded', player),
    );
  let [own, before] = [atFirst(self), atFirst(rival)];
  return splitRounds(events).map((round) => {
    const play = playOf(round, [self.seat, rival.seat], [own, before]);
    const showing = showingOf(round, rival.seat);
    const told = { before, shown: facesShown(round, rival.seat), lostCard: showing.lostCard, play };
    own = standingAfter(own, showingOf(round, self.seat));
    before = standingAfter(before, showing);
    return told;
  });
}

function splitRounds(events: readonly GameEvent[]): GameEvent[][] {
  const rounds: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'roundStarted') rounds.push([]);
    else rounds.at(-1)?.push(event);
  }
  return rounds;
}

function eventsOf(events: readonly GameEvent[], type: GameEvent['type'], seat: Seat): GameEvent[] {
  return events.filter((event) => event.type === type && 'seat' in event && event.seat === seat);
}

function facesShown(round: readonly GameEvent[], seat: Seat): Face[] {
  return round.flatMap((event) =>
    event.type === 'cardRevealed' && event.owner === seat ? [event.face] : [],
  );
}

function showingOf(round: readonly GameEvent[], seat: Seat): Showing {
  const faces = facesShown(round, seat);
  return {
    days: faces.filter((face) => face === 'day').length,
    night: faces.includes('night'),
    lostCard: eventsOf(round, 'cardLost', seat).length > 0,
    earnedToucan: eventsOf(round, 'expeditionSucceeded', seat).length > 0,
  };
}

/** Follows a round's moves from spot to spot. The pairs have the bot first, and then its rival. */
function playOf(
  round: readonly GameEvent[],
  seats: BySide<Seat>,
  standings: BySide<Standing>,
): Play | undefined {
  if (standings.some(({ needs }) => needs > MOST_NEEDED)) return undefined;
  const moves = round.filter(
    (event) => event.type === 'cardPlaced' || event.type === 'bidMade' || event.type === 'passed',
  );
  // In a round with no move yet, the bot is the one that has been asked for the first.
  const ownSide = moves[0]?.seat === seats[1] ? 1 : 0;
  const situation = bySide(ownSide, ...standings);
  let spot = firstSpot(situation);
  const path = [spot];
  for (const event of moves) {
    const choice = [...spot.choices.values()].flat().find(({ move }) => {
      if (event.type === 'bidMade') return move.type === 'bid' && move.amount === event.amount;
      return move.type === (event.type === 'passed' ? 'pass' : 'place');
    });
    if (!choice || event.seat !== bySide(ownSide, ...seats)[spot.turn]) return undefined;
    spot = choice.next;
    path.push(spot);
  }
  return { situation, rivalSide: otherSide(ownSide), path };
}
