import type { Seat } from '@gringo/core';
import type { Lobby, LobbySeat } from '../protocol/messages.js';
import { choicesOf, hostOf, type OnlineRecord } from '../seating/online-record.js';
import type { Attendance } from './attendance.js';
import type { ServerContext } from './context.js';
import type { RunningGame } from './running-game.js';

export interface RoomState {
  readonly record: OnlineRecord;
  readonly attendance: Attendance;
  readonly game: RunningGame | undefined;
  readonly wantRematch: ReadonlySet<Seat>;
}

/** Tells each client how the room stands. */
export function sendLobby(
  { record, attendance, game, wantRematch }: RoomState,
  context: ServerContext,
): void {
  const { keys, bots, wins = [] } = record.meta;
  const holderOf = (seat: Seat): LobbySeat['holder'] => {
    if (!keys[seat]) return bots ? 'bot' : 'free';
    return attendance.at(seat).length > 0 ? 'present' : 'away';
  };
  const shared = {
    ...choicesOf(record, context.settings.TURN_TIMEOUT_MS),
    started: bots !== null,
    gameNumber: wins.reduce((sum, count) => sum + count, 1),
    seats: record.options.players.map(({ continent, name = null }, seat) => ({
      continent,
      name,
      holder: holderOf(seat),
      hasStandIn: game?.standIns.playsFor(seat) ?? false,
      wins: wins[seat] ?? 0,
      wantsRematch: wantRematch.has(seat),
    })),
    host: hostOf(record),
    isHostGone: attendance.isHostGone(record),
    now: Date.now(),
  };
  for (const socket of attendance.sockets) {
    socket.client.send('lobby', {
      ...shared,
      seat: socket.seat,
      mayStart: attendance.mayStart(record, socket),
      addresses: socket.arrival.canReachProcesses ? context.addresses : [],
    } satisfies Lobby);
  }
}
