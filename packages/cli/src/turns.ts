import type { Move, Seat, View } from '@gringo/core';
import { describeMove } from '@gringo/core/text';
import { paced, sharedDevice, type Table } from '@gringo/headless';
import { nameOf, prompt } from './draw.js';
import { printable } from './printable.js';
import type { Question, Screen } from './screen.js';
import type { Language } from './words.js';

export interface TurnOptions {
  readonly people: readonly Seat[];
  readonly screen: Screen;
  readonly language: Language;
  /** Milliseconds before a bot moves. */
  readonly delay: number;
  /** Makes the bots stop waiting before their moves. */
  readonly hurryBots: () => void;
}

/** Shows the game and asks people for their moves, until it is over or the table closes. */
export async function takeTurns(table: Table, options: TurnOptions): Promise<void> {
  const { people, screen, language, delay, hurryBots } = options;
  // The pause is shorter than the bots' delay, so that the screen catches up after lingering on an outcome.
  const device = paced(sharedDevice(table, people), { pause: delay / 2, linger: 3 * delay });
  let onChange = (): void => {};
  const { unsubscribe } = device.subscribe(() => onChange());

  function skipToResult(): void {
    hurryBots();
    void table.finished.then(device.skip);
  }

  async function askForMove(view: View): Promise<void> {
    // Passing comes first, since it is the usual answer.
    const moves = view.legalMoves.toSorted((a, b) => Number(b.type === 'pass') - Number(a.type === 'pass'));
    const { seat } = moves[0] as Move;
    const answer = await screen.ask(questionFor(seat, moves, view, language));
    await (answer === 'resign' ? table.resign(seat) : device.send(moves[answer] as Move));
  }

  table.start();
  try {
    for (let snapshot = device.getSnapshot(); snapshot.status === 'open'; snapshot = device.getSnapshot()) {
      const { view, waitingFor } = snapshot;
      const isOnlyWatching = people.every((seat) => view.players[seat]?.eliminated);
      screen.show(snapshot, isOnlyWatching ? skipToResult : undefined);
      if (view.winner !== null) return;
      if (waitingFor !== undefined) {
        await screen.handOver(nameOf(waitingFor, view, language));
        device.show();
      } else if (view.legalMoves.length > 0) {
        await askForMove(view);
      } else {
        await new Promise<void>((resolve) => {
          onChange = resolve;
        });
      }
    }
  } finally {
    unsubscribe();
  }
}

/** On a shared keyboard the view may be the spectator's, but the choices are worded for the one who makes them. */
function questionFor(seat: Seat, moves: readonly Move[], view: View, language: Language): Question {
  return {
    name: nameOf(seat, view, language),
    prompt: prompt(view, language),
    choices: moves.map((move) => printable(describeMove(move, { ...view, viewer: seat }, language))),
  };
}
