import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { Refused } from '../protocol/refused.js';
import type { ServerContext } from '../room/context.js';
import { keyOf } from '../seating/online-record.js';
import type { Matchmaking } from './matchmaking.js';
import { joinSchema, readBody } from './requests.js';
import { summarise } from './summary.js';

const TOO_OLD = "This table plays with Skull's penalty, which this client does not know. Reload the page.";
const NO_PUBLIC_ADDRESS =
  'This table is open in another process, which cannot be reached through the proxy. Set PUBLIC_ADDRESS for each process.';

/** Answers a join with a seat reservation, which tells the client where to open its socket. */
export async function join(
  context: ServerContext,
  matchmaking: Matchmaking,
  gameId: string,
  request: IncomingMessage,
): Promise<unknown> {
  const { token, name, version } = await readBody(request, joinSchema);
  const isFirstRelease = version === undefined;
  if (isFirstRelease && (await summarise(context, gameId)).penalty === 'skull')
    throw new Refused('bad-request', TOO_OLD);

  const { PUBLIC_ADDRESS } = context.settings;
  const canReachProcesses = PUBLIC_ADDRESS !== undefined || !cameThroughProxy(request);
  const arrival = { key: keyOf(token), name, isFirstRelease, canReachProcesses };
  const { sessionId, room } = await matchmaking.join(gameId, arrival, request);

  const isHere = room.processId === matchMaker.processId;
  if (!isHere && !canReachProcesses) {
    console.error(NO_PUBLIC_ADDRESS);
    throw new Refused('bad-request', NO_PUBLIC_ADDRESS);
  }
  // Given no address, a client opens its socket where it sent this request. That is right behind any proxy.
  const publicAddress = isHere ? PUBLIC_ADDRESS : room.publicAddress;
  return {
    sessionId,
    room: { name: room.name, roomId: room.roomId, processId: room.processId, publicAddress },
  };
}

/** A client that comes straight to this process names its port. */
function cameThroughProxy({ headers, socket }: IncomingMessage): boolean {
  const port = /:(\d+)$/.exec(headers.host ?? '')?.[1] ?? 80;
  return headers['x-forwarded-for'] !== undefined || Number(port) !== socket.localPort;
}
