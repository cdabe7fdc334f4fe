import { flow } from '../flow/flow.js';
import { forcedMoveIn } from '../flow/forced.js';
import { takeResignation } from '../flow/resign.js';
import { type FlowStep, followExits, stepById } from '../flow/steps.js';
import { type Board, dealBoard, editPlayer } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import type { Seat } from '../model/seat.js';
import { withNightOnTop } from '../model/stack.js';
import type { StateId } from '../model/state.js';
import { seatsToAct } from '../rules/turn.js';
import { type Change, changesIn, type SeenAction } from './changes.js';
import type { View } from './view.js';

/** A change, with what the flow says of it. */
export interface Account extends Change {
  /** The state that it was made in, and then each that it led to. */
  readonly route: readonly StateId[];
  /** Whether a resignation itself sent the game to the second of those, from wherever it was. */
  readonly hasJumped: boolean;
  /** Who might have moved before it. */
  readonly toAct: readonly Seat[];
  /** Whether the move that the game waited for held no choice. */
  readonly wasForced: boolean;
}

/**
 * Tells each change of a game from what any viewer knows. The flow turns on public facts alone, so it is walked on a
 * board whose cards are all Days until one is seen to be a Night.
 */
export function accountsOf(view: View, events: readonly GameEvent[]): Account[] {
  const changes = changesIn(events);
  const board = blankBoard(view, events, changes[0]?.action.seat ?? 0);
  let step = stepById(flow.initial);
  return changes.map((change) => {
    const { action } = change;
    const before = { toAct: seatsToAct(board), wasForced: forcedMoveIn(step, board) !== undefined };
    const steps = [step];
    const jump = action.type === 'resign' ? takeResignation(board, action.seat, []) : undefined;
    const next = action.type === 'resign' ? jump : takeMove(step, board, blankMove(action), change.events);
    step = followExits(next ?? step, board, [], steps);
    const route = steps.map(({ id }) => id).filter((id, at, ids) => id !== ids[at - 1]);
    return { ...change, ...before, route, hasJumped: jump !== undefined };
  });
}

/**
 * How many times in a row a seat has run out of time. Any other move of theirs shows that they are there, except
 * those that a table makes without a mark: a blind pick that was open to several, and with `autoPlay` a forced move.
 */
export function timeOutsInARow(
  view: View,
  events: readonly GameEvent[],
  seat: Seat,
  autoPlay: boolean,
): number {
  let count = 0;
  for (const { action, mark, toAct, wasForced } of accountsOf(view, events)) {
    if (action.seat !== seat) continue;
    if (mark === 'timeRanOut') count += 1;
    else if (toAct.length === 1 && !(autoPlay && wasForced)) count = 0;
  }
  return count;
}

/** The deal, worked back from the view. Someone who has resigned never lost a last card, so a whole set will do. */
function blankBoard({ players, rules }: View, events: readonly GameEvent[], firstSeat: Seat): Board {
  const count = (type: 'cardLost' | 'expeditionSucceeded', seat: Seat): number =>
    events.filter((event) => event.type === type && event.seat === seat).length;
  const startPosition = players.map(({ seat, handCount, stack, toucans, resigned }) => ({
    days: resigned ? rules.days + rules.nights : handCount + stack.length + count('cardLost', seat),
    nights: 0,
    toucans: toucans - count('expeditionSucceeded', seat),
  }));
  const seated = players.map(({ continent }) => ({ continent }));
  return dealBoard({ players: seated, firstSeat, seed: 0, rules, startPosition });
}

function blankMove(action: Exclude<SeenAction, { readonly type: 'resign' }>): Move {
  if (action.type === 'place') return { ...action, face: 'day' };
  return action.type === 'discard' ? { ...action, index: 0 } : action;
}

function takeMove(
  step: FlowStep,
  board: Board,
  move: Move,
  events: readonly GameEvent[],
): FlowStep | undefined {
  for (const event of events) {
    if (event.type !== 'cardRevealed' || event.face !== 'night') continue;
    const owner = editPlayer(board, event.owner);
    owner.stack = withNightOnTop(owner.stack);
  }
  const transition = step.moves.find(({ type }) => type === move.type);
  transition?.play(board, move);
  return transition?.next;
}
