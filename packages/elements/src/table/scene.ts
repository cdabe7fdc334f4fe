import type { Card, ExpeditionView, Face, GameEvent, Move, PlayerView, Seat, View } from '@gringo/core';
import { type Change, changesIn } from '@gringo/core/internal';
import type { Snapshot } from '@gringo/headless';
import type { Shown } from '../on-screen.js';
import { endsExpedition, gistOf, latestWith } from './history.js';

/** One player's part of the table. */
export interface Place {
  readonly player: PlayerView;
  readonly stack: readonly Card[];
  /** How many cards are in their hand, and so not in `stack`. */
  readonly held: number;
  /** A person is never a `bot`, though one may stand in for them. */
  readonly marks: readonly ('you' | 'bot' | 'standIn')[];
  readonly isToAct: boolean;
  /** Whether the clock made their latest move. */
  readonly timedOut: boolean;
}

/** What there is to draw. It follows from one viewer's snapshot, so the page can hold no other secret. */
export interface Scene {
  readonly view: View;
  readonly events: readonly GameEvent[];
  readonly showsOutcome: boolean;
  /** Whether the game goes on, and the connection works. */
  readonly isRunning: boolean;
  /** Whether the viewer has a seat in a game that is running, and is not out of it. */
  readonly isPlaying: boolean;
  /** Whether the game is running, and all that is left for those at this screen is to see it played out. */
  readonly isLeftToOthers: boolean;
  readonly round: number;
  readonly places: readonly Place[];
  /** The seat of the one person at this screen. A spectator has none, and nor has a shared device. */
  readonly you: Seat | undefined;
  /** The viewer's cards that are not on the table. */
  readonly hand: View['hand'];
  /** The expedition whose cards are on the table, or whose penalty is being paid. */
  readonly expedition: ExpeditionView | null;
  /** The loss of a card, while that is the outcome on show. */
  readonly lost: Extract<GameEvent, { type: 'cardLost' }> | undefined;
  readonly moves: readonly Move[];
  readonly waitingFor: Seat | undefined;
  readonly winner: PlayerView | undefined;
  /** The events that are told under the prompt. */
  readonly news: readonly GameEvent[];
  /** Whether the news is of a round that a resignation cut short. */
  readonly isExpeditionOff: boolean;
}

export function sceneOf({ snapshot, showsOutcome }: Shown, isShared: boolean): Scene {
  const { view, events } = snapshot;
  const changes = changesIn(events);
  const latest = changes.at(-1)?.events ?? [];
  const you = isShared || view.viewer === 'spectator' ? undefined : view.viewer;
  // At an outcome the rules have already put cards back in hand. They stay down for people to see, except those
  // of a traveller who has just lost one.
  const lost = showsOutcome ? latest.find((event) => event.type === 'cardLost') : undefined;
  const ended = showsOutcome && (lost || endsExpedition(latest)) ? view.expedition : null;
  const isTravelling = view.phase === 'expedition' || view.phase === 'penalty';

  const places = view.players.map((player): Place => {
    const { seat } = player;
    const stack = seat === lost?.seat ? player.stack : (ended?.stacks[seat] ?? player.stack);
    return {
      player,
      stack,
      held: Math.max(0, player.handCount + player.stack.length - stack.length),
      marks: marksOf(player, snapshot, you),
      isToAct: !showsOutcome && view.toAct.includes(seat),
      timedOut: latestMoveOf(seat, changes).some(
        (event) => event.type === 'timeRanOut' && event.seat === seat,
      ),
    };
  });

  const isRunning = view.winner === null && snapshot.status === 'open';
  const stillIn = places.filter(({ player }) => !player.eliminated);
  const hasSeat = stillIn.some(({ player }) => player.seat === view.viewer);
  const hasOnlyBots = stillIn.every(({ marks }) => marks.includes('bot'));
  const told = showsOutcome ? latest : (lastingNews(view, changes) ?? latest);

  return {
    view,
    events,
    showsOutcome,
    isRunning,
    isPlaying: isRunning && hasSeat,
    isLeftToOthers: isRunning && (you === undefined ? hasOnlyBots : !hasSeat),
    round: view.round - (showsOutcome && latest.at(-1)?.type === 'roundStarted' ? 1 : 0),
    places,
    you,
    hand: handOf(view, places),
    expedition: ended ?? (isTravelling ? view.expedition : null),
    lost,
    moves: showsOutcome || snapshot.status !== 'open' ? [] : view.legalMoves,
    waitingFor: showsOutcome ? undefined : snapshot.waitingFor,
    winner: showsOutcome ? undefined : view.players.find(({ seat }) => seat === view.winner),
    news: withCause(gistOf(told), events),
    isExpeditionOff: isCutShort(told),
  };
}

function marksOf(
  { seat, eliminated }: PlayerView,
  { bots = [], standIns = [] }: Snapshot,
  you: Seat | undefined,
): Place['marks'] {
  const own: Place['marks'] = seat === you ? ['you'] : [];
  if (standIns.includes(seat)) return eliminated ? own : [...own, 'standIn'];
  return bots.includes(seat) && seat !== you ? ['bot'] : own;
}

/** The loss of a card is told with the Night that caused it, which came a move earlier. */
function withCause(news: readonly GameEvent[], events: readonly GameEvent[]): readonly GameEvent[] {
  const loss = news.find(({ type }) => type === 'cardLost');
  const cause =
    loss && events.slice(0, events.indexOf(loss)).findLast(({ type }) => type === 'expeditionFailed');
  return cause ? [cause, ...news] : news;
}

function isCutShort(move: readonly GameEvent[]): boolean {
  const hasResult = move.some(({ type }) => type === 'expeditionSucceeded' || type === 'cardLost');
  return move.length > 1 && move.at(-1)?.type === 'roundStarted' && !hasResult;
}

function handOf({ hand, viewer }: View, places: readonly Place[]): View['hand'] {
  const own = places.find(({ player }) => player.seat === viewer);
  if (!hand || !own) return null;
  const countIn = (cards: readonly Card[], face: Face): number =>
    cards.filter((card) => card.face === face).length;
  const held = (face: Face): number =>
    Math.max(0, hand[face] + countIn(own.player.stack, face) - countIn(own.stack, face));
  return { day: held('day'), night: held('night') };
}

/** In this round only. */
function latestMoveOf(seat: Seat, changes: readonly Change[]): readonly GameEvent[] {
  const move = latestWith(changes, (event) => event.type === 'roundStarted' || event.seat === seat);
  return move.at(-1)?.type === 'roundStarted' ? [] : move;
}

/**
 * The news is the latest move, but what a player must not miss stays for longer: how the last round ended,
 * until they have placed a card in this one, and how they went out, until the game is over.
 */
function lastingNews(view: View, changes: readonly Change[]): readonly GameEvent[] | undefined {
  const own = view.players.find(({ seat }) => seat === view.viewer);
  if (!own || view.winner !== null) return undefined;
  if (own.eliminated) {
    return latestWith(
      changes,
      (event) =>
        (event.type === 'playerEliminated' || event.type === 'playerResigned') && event.seat === own.seat,
    );
  }
  const isNewRound = view.round > 1 && view.phase === 'placement' && own.stack.length === 0;
  return isNewRound ? latestWith(changes, ({ type }) => type === 'roundStarted') : undefined;
}

/** Tells one move from another, among those of one view. */
export function keyOf(move: Move): string {
  return JSON.stringify(move, ['type', 'face', 'amount', 'target', 'index']);
}

/** Turning over one's own cards is the one move that is meant to be repeated quickly. */
export function isOwnReveal(move: Move): boolean {
  return move.type === 'reveal' && move.target === move.seat;
}
