// A table, and every change in who sits there. Each gives a new table, or the same one if it is not possible.
import type { BotLevel } from '@gringo/bots';
import type { Continent, Seat } from '@gringo/core';
import type { Stage, TableChoices } from '../protocol/messages.js';
import { distinctName } from './names.js';

export interface TableSeat {
  readonly continent: Continent;
  /** The hash of the key that holds the seat, so a copy of the store opens none. It is the host's `player` too. */
  readonly guest: string | null;
  readonly name?: string;
  readonly wins: number;
}

export interface Deal {
  readonly id: string;
  /** By seat. A bot played where it is `null`. */
  readonly guests: readonly (string | null)[];
}

/** An evening: the people behind one link, and their games. It is stored as JSON, which later releases must open. */
export interface Table extends TableChoices {
  readonly format: 1;
  readonly id: string;
  readonly stage: Stage;
  readonly seats: readonly TableSeat[];
  readonly host: Seat;
  readonly games: readonly Deal[];
  readonly gameNumber: number;
  readonly date: number;
  readonly wantRematch: readonly Seat[];
  /** The seats that have stand-ins because their people have gone. */
  readonly absent: readonly Seat[];
  /** The seats that are freed when the game ends, because their people have left for good. */
  readonly leaving: readonly Seat[];
  /** Since when a seated person has been there without a break. */
  readonly attendedSince: number;
}

export function emptyTable(
  id: string,
  seats: readonly TableSeat[],
  choices: TableChoices,
  now: number,
): Table {
  const atFirst = {
    stage: 'waiting',
    host: 0,
    games: [],
    gameNumber: 0,
    wantRematch: [],
    absent: [],
    leaving: [],
  } as const;
  return { format: 1, id, ...choices, ...atFirst, seats, date: now, attendedSince: now };
}

export function seatOf({ seats }: Table, guest: string | undefined): Seat | null {
  const seat = seats.findIndex((each) => each.guest === guest);
  return seat < 0 ? null : seat;
}

export function peopleAt({ seats }: Table): Seat[] {
  return seats.flatMap(({ guest }, seat) => (guest ? seat : []));
}

/** If the host has given up their seat, the first person who is still seated. */
export function hostOf(table: Table): Seat | null {
  return table.seats[table.host]?.guest ? table.host : (peopleAt(table)[0] ?? null);
}

export function botsOf({ level }: Table, { guests }: Deal): (BotLevel | null)[] {
  return guests.map((guest) => (guest ? null : level));
}

/** Whether a bot had this seat in the latest game. */
export function isBots({ games }: Table, seat: Seat): boolean {
  return games.at(-1)?.guests[seat] === null;
}

/** Gives a guest the first free seat, or else a bot's. */
export function withGuest(table: Table, guest: string, name: string): Table {
  const open = table.seats.flatMap((each, seat) => (each.guest ? [] : seat));
  const seat = open.find((each) => !isBots(table, each)) ?? open[0];
  if (table.stage === 'playing' || seat === undefined || seatOf(table, guest) !== null) return table;
  return withHolder(table, seat, guest, distinctName(name, seat, table.seats));
}

export function withFreeSeat(table: Table, seat: Seat): Table {
  return table.stage !== 'playing' && table.seats[seat]?.guest ? withHolder(table, seat, null) : table;
}

export function withLeaving(table: Table, seat: Seat, isLeaving: boolean): Table {
  if (table.stage !== 'playing' || table.leaving.includes(seat) === isLeaving) return table;
  const others = table.leaving.filter((each) => each !== seat);
  return { ...table, leaving: isLeaving ? [...others, seat] : others };
}

export function withDeal(table: Table, id: string, now: number): Table {
  const games = [...table.games, { id, guests: table.seats.map(({ guest }) => guest) }];
  const gameNumber = table.gameNumber + 1;
  return { ...table, stage: 'playing', games, gameNumber, date: now, wantRematch: [], absent: [] };
}

export function withWinner(table: Table, winner: Seat): Table {
  const seats = table.seats.map((each, seat) => (seat === winner ? { ...each, wins: each.wins + 1 } : each));
  return table.leaving.reduce(withFreeSeat, { ...table, stage: 'over', seats, leaving: [] });
}

/** A score belongs to whoever made it, so it goes with them. */
function withHolder(table: Table, seat: Seat, guest: string | null, name?: string): Table {
  return {
    ...table,
    seats: table.seats.map((each, at) =>
      at === seat ? { continent: each.continent, guest, name, wins: 0 } : each,
    ),
    // The host is written down first, so that a newcomer who gets the creator's old seat does not take over.
    host: hostOf(table) ?? seat,
    wantRematch: table.wantRematch.filter((each) => each !== seat),
  };
}
