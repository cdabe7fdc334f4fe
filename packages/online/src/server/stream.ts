import type { Viewer } from '@gringo/core';
import { after, type Cancel } from '@gringo/headless/internal';
import { type Cursor, HEARTBEAT } from '../protocol/messages.js';
import { type ChangeGame, catchUp } from './change.js';
import type { Context } from './options.js';
import { refusalOf } from './replies.js';
import type { Room } from './room.js';
import { dueAt, isOver, type StoredGame } from './stored-game.js';
import { updateFor } from './updates.js';

const MAX_FOR_A_SEAT = 4;
const MAX_FOR_SPECTATORS = 32;

const encoder = new TextEncoder();

export function hasRoomFor({ followers }: Room, viewer: Viewer): boolean {
  const open = [...followers].filter((follower) => follower.viewer === viewer).length;
  return open < (viewer === 'spectator' ? MAX_FOR_SPECTATORS : MAX_FOR_A_SEAT);
}

export interface Stream {
  readonly body: ReadableStream<Uint8Array>;
  /** Sends each change, and keeps the game's clock, until the reply ends. It never rejects. */
  readonly run: () => Promise<void>;
}

/**
 * One open reply. Its timers and writes are its own, and others only wake it, because a Cloudflare Worker lets no
 * request use those of another.
 */
export function createStream(
  { clock, wait, report }: Context,
  change: ChangeGame,
  room: Room,
  { viewer, cursor: start, signal }: { viewer: Viewer; cursor: Cursor; signal: AbortSignal },
): Stream {
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  let isEnding = signal.aborted;
  let endNap = (): void => {};
  const wake = (mustEnd?: true): void => {
    isEnding ||= mustEnd ?? false;
    endNap();
  };
  const end = (): void => wake(true);
  const send = (text: string): void => controller?.enqueue(encoder.encode(text));
  const body = new ReadableStream<Uint8Array>({
    start(opened) {
      controller = opened;
    },
    cancel() {
      controller = undefined;
      end();
    },
  });

  function fail(error: unknown): void {
    refusalOf(error, report);
    end();
  }

  async function follow(): Promise<void> {
    const endAt = clock.now() + wait;
    let [cursor, beatAt] = [start, 0];
    let told: StoredGame | undefined;
    let cancelTimer: Cancel | undefined;
    let timerAt = Number.POSITIVE_INFINITY;
    let work: Promise<unknown> | undefined;
    for (;;) {
      const [game, now] = [room.game as StoredGame, clock.now()];
      if (game !== told || now >= beatAt) {
        const update = game === told ? undefined : updateFor(game, viewer, cursor, now);
        send(update ? `data: ${JSON.stringify(update)}\n\n` : ':\n\n');
        [told, cursor, beatAt] = [game, update ?? cursor, now + HEARTBEAT];
      }
      if (isEnding || now >= endAt || isOver(game)) break;

      const due = work ? Number.POSITIVE_INFINITY : Math.max(dueAt(game) ?? endAt, room.busyUntil);
      if (due <= now) {
        work = catchUp(change, room, game, now).then(() => {
          work = undefined;
          wake();
        }, fail);
        continue;
      }
      // A timer that fires too early does no harm, so one is kept across changes.
      const next = Math.min(due, beatAt, endAt);
      if (next < timerAt) {
        cancelTimer?.();
        timerAt = next;
        cancelTimer = after(clock, next - now, () => {
          timerAt = Number.POSITIVE_INFINITY;
          wake();
        });
      }
      await new Promise<void>((resolve) => {
        endNap = resolve;
      });
    }
    cancelTimer?.();
    // A platform may stop a request's work when its reply ends, and a hook may still be running.
    await work;
  }

  async function run(): Promise<void> {
    let leave: Cancel | undefined;
    signal.addEventListener('abort', end);
    try {
      leave = room.follow({ viewer, wake });
      await follow();
    } catch (error) {
      report(error);
    }
    signal.removeEventListener('abort', end);
    leave?.();
    controller?.close();
  }

  return { body, run };
}
