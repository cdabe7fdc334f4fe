import { GringoError, type Result, type Viewer } from '@gringo/core';
import { refusal } from '@gringo/headless/internal';
import type { Answer } from '../protocol/messages.js';
import { type Changed, type ChangeGame, catchUp } from './change.js';
import type { Context } from './options.js';
import { jsonReply, streamReply } from './replies.js';
import { type Message, readCursor, readMessage } from './request.js';
import type { Room, WithRoom } from './room.js';
import { isOver, type StoredGame, seatOf } from './stored-game.js';
import { createStream, hasRoomFor } from './stream.js';
import { playBackFor, reviewFor, updateFor } from './updates.js';

const CANNOT_RESIGN: Result = {
  ok: false,
  error: { code: 'invalid-move', message: 'Nobody may resign from this game.' },
};

/** One request, from someone who may see the table. */
interface Visit {
  readonly request: Request;
  readonly query: URLSearchParams;
  readonly room: Room;
  readonly stored: StoredGame;
  readonly viewer: Viewer;
}

export type Handle = (request: Request, game: unknown, player: unknown) => Promise<Response>;

export function createHandler(context: Context, withRoom: WithRoom, change: ChangeGame): Handle {
  const { clock, wait } = context;
  const backOf = ({ query, viewer }: Visit): number | undefined =>
    query.has('back') && viewer !== 'spectator' ? viewer : undefined;

  async function get(visit: Visit): Promise<Response> {
    const { request, query, room, stored, viewer } = visit;
    if (query.has('record')) {
      if (stored.hosting.settings.review && isOver(stored)) return jsonReply(reviewFor(stored, viewer));
      throw new GringoError('forbidden', 'This game cannot be reviewed.');
    }
    const [cursor, back] = [readCursor(query), backOf(visit)];
    const mayStream = wait > 0 && request.method === 'GET' && !query.has('poll');
    // Bots that have moves left can wait for the stream or the first poll, so that the table shows at once.
    const canWait = stored.hosting.botsDueAt !== null && (!cursor || (mayStream && hasRoomFor(room, viewer)));
    let game = stored;
    if (!canWait && back !== undefined) ({ game } = await change(room, stored, { back }));
    else if (!canWait) game = await catchUp(change, room, stored, clock.now());

    if (cursor && mayStream && hasRoomFor(room, viewer)) {
      const { body, run } = createStream(context, change, room, { viewer, cursor, signal: request.signal });
      void withRoom(room.id, run);
      return streamReply(body);
    }
    if (!cursor && query.has('playBack')) return jsonReply(playBackFor(game, viewer, clock.now()));
    return jsonReply(updateFor(game, viewer, cursor, clock.now()));
  }

  async function act(visit: Visit, message: Message): Promise<Changed> {
    const { room, stored, viewer } = visit;
    if (viewer === 'spectator') return { result: refusal('wrong-seat'), game: stored };
    if (message.type === 'resign' && !stored.hosting.settings.allowResign) {
      return { result: CANNOT_RESIGN, game: stored };
    }
    const action = { ...message, seat: viewer };
    return change(room, stored, { action, receipt: message.receipt, back: backOf(visit) });
  }

  return (request, id, player) =>
    withRoom(id, async (room) => {
      // The body comes first, so that a slow one is not judged against a game that was read long before.
      const message = request.method === 'POST' ? await readMessage(request, clock) : undefined;
      const stored = await room.read();
      const viewer = seatOf(stored, player) ?? 'spectator';
      if (viewer === 'spectator' && !stored.hosting.settings.spectators) {
        throw new GringoError('forbidden', 'This player has no seat.');
      }
      const visit = { request, query: new URL(request.url).searchParams, room, stored, viewer } as const;
      if (request.method === 'GET' || request.method === 'HEAD') return get(visit);
      if (!message) {
        return jsonReply({ code: 'invalid-move', message: 'Use GET or POST.' }, 405, {
          allow: 'GET, HEAD, POST',
        });
      }
      if ('status' in message)
        return jsonReply({ code: 'invalid-move', message: message.message }, message.status);
      const { result, game } = await act(visit, message);
      const update = updateFor(game, viewer, readCursor(visit.query), clock.now());
      return jsonReply({ result, update } satisfies Answer);
    });
}
