import { GringoError, type Result, type Seat } from '@gringo/core';
import type { Receipt } from '../protocol/messages.js';
import { withDeadline, withExtraTime } from './deadlines.js';
import type { Context } from './options.js';
import { play } from './play.js';
import type { Room } from './room.js';
import type { Played, SeatAction } from './sitting.js';
import { type Draft, dueAt, type StoredGame, sealGame } from './stored-game.js';
import type { AskBot } from './thinking.js';
import { callHooks } from './turns.js';

const BOTS_TIME = 2000;
const MAX_TRIES = 10;
const MAX_SENDERS = 8;

export interface ChangeRequest {
  readonly action?: SeatAction;
  readonly receipt?: Receipt;
  /** The seat whose player has come back from a lost connection. */
  readonly back?: Seat;
  /** A scheduler's, which gives no extra time. */
  readonly isTick?: boolean;
}

export interface Changed {
  readonly result: Result;
  readonly game: StoredGame;
}

export type ChangeGame = (room: Room, game: StoredGame, request?: ChangeRequest) => Promise<Changed>;

/** Makes what is overdue and what is asked happen, in one conditional write. A game of version 0 is a new one. */
export function createChanger(context: Context, askBot: AskBot): ChangeGame {
  const { clock, report } = context;

  async function plan(
    id: string,
    stored: StoredGame,
    request: ChangeRequest,
    until: number,
  ): Promise<Played> {
    const { receipt, back, isTick } = request;
    const now = clock.now();
    const game = isTick ? stored : withExtraTime(stored, now, back);
    const action = request.action && wasMade(game, request.action.seat, receipt) ? undefined : request.action;
    const isDue = stored.version === 0 || (dueAt(game) ?? Number.POSITIVE_INFINITY) <= now;
    const idle = { result: { ok: true }, draft: game, turn: 'same' } as const;
    if (!action && !isDue && game.hosting.botsDueAt === null) return idle;

    const hasRunOut = (game.record.deadline ?? Number.POSITIVE_INFINITY) <= now;
    const ask = askBot.bind(undefined, id);
    const played = await play(game, { action, hasRunOut, until, ask, clock, report });
    const { result, movedAt } = played;
    if (stored.version > 0 && played.draft.steps.length === game.steps.length) return { ...idle, result };
    const draft = withDeadline(game, played, clock.now());
    return {
      ...played,
      draft: action && result.ok ? withAction(draft, action.seat, receipt, movedAt) : draft,
    };
  }

  return async (room, first, request = {}) => {
    const until = clock.now() + BOTS_TIME;
    for (let before = first, tries = 1; ; before = await room.read(), tries++) {
      const planned = await plan(room.id, before, request, until);
      const { result, draft } = planned;
      if (draft === before) return { result, game: before };
      const game = sealGame(draft, before.version + 1);
      if (await room.write(game)) {
        room.busyUntil = 0;
        await callHooks(context, room.id, before, game, planned);
        return { result, game };
      }
      if (before.version === 0)
        throw new GringoError('invalid-options', 'There is already a game with this id.');
      if (tries === MAX_TRIES) {
        throw new GringoError('storage-failed', `The store has refused ${MAX_TRIES} writes in a row.`);
      }
    }
  };
}

/** For a request that only looks. Of many at once, one does what is overdue, and the rest hear of it. */
export async function catchUp(
  change: ChangeGame,
  room: Room,
  game: StoredGame,
  now: number,
): Promise<StoredGame> {
  if (now < room.busyUntil || (game.hosting.botsDueAt === null && now < (dueAt(game) ?? now + 1)))
    return game;
  room.busyUntil = now + BOTS_TIME;
  try {
    return (await change(room, game)).game;
  } finally {
    room.busyUntil = 0;
  }
}

function wasMade({ hosting }: Draft, seat: Seat, receipt: Receipt | undefined): boolean {
  const receipts = hosting.seats[seat]?.receipts ?? [];
  return receipts.some(({ sender, number }) => sender === receipt?.sender && number >= receipt.number);
}

function withAction(
  game: Draft,
  seat: Seat,
  receipt: Receipt | undefined,
  movedAt: number | undefined,
): Draft {
  const seats = game.hosting.seats.map((person, each) => {
    if (each !== seat) return person;
    const others = person.receipts.filter(({ sender }) => sender !== receipt?.sender);
    const receipts = receipt ? [...others, receipt].slice(-MAX_SENDERS) : others;
    return { movedAt: movedAt ?? person.movedAt, receipts };
  });
  return { ...game, hosting: { ...game.hosting, seats } };
}
