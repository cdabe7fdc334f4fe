import type { Seat } from '@gringo/core';
import { changesIn } from '@gringo/core/internal';
import type { Context } from './options.js';
import type { Played } from './sitting.js';
import { awaitedBack, type Draft, isOver, lastStep, peopleOf, type StoredGame } from './stored-game.js';
import { viewOf } from './updates.js';

/** The ids of the people who may move or, if all who are still in have stand-ins, who may come back. */
export function waitingFor(game: Draft): string[] {
  const [people, away] = [peopleOf(game), awaitedBack(game)];
  const seats = away.length > 0 ? away : peopleToAct(game);
  return seats.map((seat) => people[seat] as string);
}

function peopleToAct(game: Draft): Seat[] {
  const { view, standIns } = lastStep(game);
  return view.toAct.filter((seat) => !game.levels[seat] && !standIns.includes(seat));
}

/** Calls `onEnd` or `onTurn` for a write that this host has made. Only one host can have made it. */
export async function callHooks(
  { onTurn, onEnd, report }: Context,
  id: string,
  before: StoredGame,
  after: StoredGame,
  { turn, movedAt }: Pick<Played, 'turn' | 'movedAt'>,
): Promise<void> {
  const call = async (hook: () => unknown): Promise<unknown> => hook();
  if (onEnd && isOver(after) && !isOver(before)) {
    await call(() => onEnd({ game: id, record: JSON.parse(after.text) })).catch(report);
  }
  if (!onTurn) return;
  const hadTurn = turn === 'new' || before.version === 0 ? [] : peopleToAct(before);
  const justMoved = movedAt === undefined ? undefined : soleMover(after, movedAt);
  const told = peopleToAct(after).filter((seat) => seat !== justMoved && !hadTurn.includes(seat));
  const deadline = after.record.deadline ?? null;
  await Promise.all(
    told.map((seat) => {
      const [player, view] = [peopleOf(after)[seat] as string, viewOf(lastStep(after), seat)];
      return call(() => onTurn({ game: id, player, view, deadline })).catch(report);
    }),
  );
}

/** The seat that has made every move from this step on, by hand or through `autoPlay`. */
function soleMover({ steps }: Draft, from: number): Seat | undefined {
  const movers = changesIn(steps.slice(from).flatMap(({ events }) => events)).map(
    ({ action }) => action.seat,
  );
  return new Set(movers).size === 1 ? movers[0] : undefined;
}
