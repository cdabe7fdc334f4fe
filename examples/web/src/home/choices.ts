import { type BotLevel, botLevelsOf } from '@gringo/bots';
import { CONTINENTS, type Continent, makeRecord, parseRecord } from '@gringo/core';
import { recall, remember } from '../storage.js';
import type { Penalty } from '../ui/fields.js';

export interface SeatChoice {
  readonly name: string;
  readonly continent: Continent;
  /** `null` for a person. */
  readonly level: BotLevel | null;
}

/** What the set-up form holds. It has all seven seats, so that a name outlasts a game with fewer. */
export interface Choices {
  readonly seats: readonly SeatChoice[];
  readonly seatCount: number;
  readonly penalty: Penalty;
}

const FIRST_CHOICES: Choices = {
  seats: CONTINENTS.map((continent, seat) => ({ name: '', continent, level: seat === 0 ? null : 'normal' })),
  seatCount: 4,
  penalty: 'gringo',
};

/** The choices are stored as a game with no moves, so that `parseRecord` checks them on the way back. */
export function rememberChoices({ seats, seatCount, penalty }: Choices): void {
  const players = seats.map(({ name, continent }) => ({ name, continent }));
  const record = makeRecord({ players, rules: { penalty }, seed: 0 }, []);
  remember('set-up', JSON.stringify({ ...record, meta: { bots: seats.map(({ level }) => level) } }));
  remember('seat-count', String(seatCount));
}

export function recallChoices(): Choices {
  const parsed = parseRecord(recall('set-up') ?? '');
  if (!parsed.ok) return FIRST_CHOICES;
  const { players, rules } = parsed.record.options;
  const levels = botLevelsOf(parsed.record);
  if (typeof players === 'number' || levels?.length !== CONTINENTS.length) return FIRST_CHOICES;
  const seatCount = recall('seat-count') ?? '';
  return {
    seats: FIRST_CHOICES.seats.map((first, seat) => ({
      ...first,
      ...players[seat],
      level: levels[seat] ?? null,
    })),
    seatCount: /^[2-7]$/.test(seatCount) ? Number(seatCount) : FIRST_CHOICES.seatCount,
    penalty: rules?.penalty ?? FIRST_CHOICES.penalty,
  };
}

/** Taking another seat's continent swaps the two. */
export function changeSeat(
  seats: readonly SeatChoice[],
  changed: SeatChoice,
  change: Partial<SeatChoice>,
): SeatChoice[] {
  return seats.map((seat) => {
    if (seat === changed) return { ...seat, ...change };
    return seat.continent === change.continent ? { ...seat, continent: changed.continent } : seat;
  });
}
