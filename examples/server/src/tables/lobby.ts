import type { Seat } from '@gringo/core';
import type { Command, Lobby, LobbySeat } from '../protocol/messages.js';
import type { Presence } from './presence.js';
import {
  botsOf,
  hostOf,
  isBots,
  peopleAt,
  seatOf,
  type Table,
  withFreeSeat,
  withGuest,
  withLeaving,
} from './table.js';

/** All that leaves the server about a table is built here. It holds nobody's key or hash. */
export function lobbyOf(table: Table, presence: Presence, guest: string | undefined): Lobby {
  const { id, stage, level, penalty, turnTimeout, games, gameNumber, date } = table;
  const [seat, host] = [seatOf(table, guest), hostOf(table)];
  const isHostGone = host !== null && presence.gone(table).includes(host);
  const holderOf = (holder: string | null, at: Seat): LobbySeat['holder'] => {
    if (holder) return presence.isHere(holder) ? 'present' : 'away';
    return isBots(table, at) ? 'bot' : 'free';
  };
  return {
    ...{ id, stage, level, penalty, turnTimeout, gameNumber, date, seat, host, isHostGone },
    game: games.at(-1)?.id ?? null,
    played: (stage === 'playing' ? games.slice(0, -1) : games)
      .map((deal) => ({ id: deal.id, seat: deal.guests.indexOf(guest ?? ''), bots: botsOf(table, deal) }))
      .filter((game) => game.seat >= 0),
    seats: table.seats.map(({ continent, name = null, guest: holder, wins }, at) => ({
      continent,
      name,
      holder: holderOf(holder, at),
      wins,
      wantsRematch: table.wantRematch.includes(at),
    })),
    mayStart: stage === 'waiting' && seat !== null && (seat === host || isHostGone),
  };
}

/** The table after a guest's command, and whether it is time to deal. A command that is not theirs to give does nothing. */
export function obey(
  before: Table,
  presence: Presence,
  guest: string,
  command: Command,
): { readonly table: Table; readonly mustDeal: boolean } {
  const { seat, mayStart } = lobbyOf(before, presence, guest);
  const isVote = 'after' in command && command.after === before.gameNumber && before.stage === 'over';
  const isLeaving = command.type === 'free-seat' && command.seat === seat;
  let table = seat === null ? before : withLeaving(before, seat, isLeaving);
  if (command.type === 'sit') table = withGuest(table, guest, command.name);
  if (command.type === 'free-seat' && (mayStart || isLeaving)) table = withFreeSeat(table, command.seat);
  if (isVote && seat !== null && !table.wantRematch.includes(seat))
    table = { ...table, wantRematch: [...table.wantRematch, seat] };

  const notAwaited = [...table.wantRematch, ...presence.gone(table)];
  const isAgreed =
    table.wantRematch.length > 0 &&
    presence.isAttended(table) &&
    peopleAt(table).every((each) => notAwaited.includes(each));
  const isOrdered =
    command.type === 'start' ? mayStart : command.type === 'rematch-now' && isVote && seat !== null;
  return { table, mustDeal: isAgreed || isOrdered };
}
