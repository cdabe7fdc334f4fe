import type { Move, Seat } from '@gringo/core';
import { describeMove } from '@gringo/core/text';
import type { Table } from '@gringo/headless';
import { nameOf, standing } from './draw.js';
import { printable } from './printable.js';
import type { Screen } from './screen.js';
import type { Language } from './words.js';

/** Shows the game and asks people for their moves, until it is over or the table closes. */
export async function takeTurns(
  table: Table,
  people: readonly Seat[],
  screen: Screen,
  language: Language,
): Promise<void> {
  const isShared = people.length > 1;
  const [onlyPerson] = isShared ? [] : people;
  const onlooker = onlyPerson === undefined ? table.spectator() : table.seat(onlyPerson);
  let holder: Seat | undefined;

  onlooker.subscribe((snapshot) => snapshot.status === 'open' && screen.show(snapshot));
  screen.show(onlooker.getSnapshot());
  table.start();
  for (;;) {
    await table.settled();
    const { view: common, status } = onlooker.getSnapshot();
    const seat = common.toAct.find((each) => people.includes(each));
    if (seat === undefined || status !== 'open') return;

    const own = table.seat(seat);
    const { view } = own.getSnapshot();
    const needsHand = view.phase === 'placement' || view.phase === 'auction';
    if (isShared && needsHand && holder !== seat) {
      await screen.handOver(nameOf(seat, view, language));
      holder = seat;
    }
    screen.show((needsHand ? own : onlooker).getSnapshot());
    const moves = view.legalMoves.toSorted((a, b) => Number(b.type === 'pass') - Number(a.type === 'pass'));
    const labels = moves.map((move) => printable(describeMove(move, view, language)));
    const choice = await screen.choose(standing({ ...view, toAct: [seat] }, language), labels);
    await own.send(moves[choice] as Move);
  }
}
