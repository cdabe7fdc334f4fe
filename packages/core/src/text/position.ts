import type { Seat } from '../model/seat.js';
import type { ExpeditionView, PlayerView, View } from '../view/view.js';
import type { Locale, Prompt, TableLine, Wording } from './catalogue.js';
import { speakerFor } from './speaker.js';

/**
 * Tells whose turn it is, by name, and what they may do. It uses public facts alone, so a spectator's prompt can be
 * shown to the whole table.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { describePrompt } from 'gringo/text';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * describePrompt(view, 'en'); // South America's turn: place a card.
 * describePrompt(view, 'en', { you: true }); // Your turn: place a card.
 * ```
 */
export function describePrompt(view: View, locale: Locale = 'en', wording?: Wording): string {
  return speakerFor(view, locale, wording)('prompts', promptOf(view));
}

/**
 * Tells the whole view in a few lines of plain text, for a chat or a screen reader. A seat's view has its hand, so
 * show that text to that player alone.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { describeTable } from 'gringo/text';
 *
 * console.log(describeTable(viewFor(createGame({ players: 2 }), 0), 'en'));
 * // Round 1, placement. To win: 2 Toucans.
 * // South America: 0 Toucans; 4 cards in hand; to move.
 * // Europe: 0 Toucans; 4 cards in hand.
 * // Your hand: 3 Days, 1 Night.
 * ```
 */
export function describeTable(view: View, locale: Locale = 'en', wording?: Wording): string {
  const say = speakerFor(view, locale, wording);
  const { round, phase, rules, players, bid, toAct, winner, expedition, hand } = view;
  const lines: TableLine[] = [{ type: 'heading', round, phase, toucansToWin: rules.toucansToWin }];
  for (const player of players) {
    const { seat } = player;
    lines.push({
      ...player,
      type: 'player',
      bid: bid?.seat === seat ? bid.amount : null,
      toAct: toAct.includes(seat),
      hasWon: winner === seat,
    });
  }
  if (expedition) lines.push({ ...expedition, type: 'expedition' });
  if (hand) lines.push({ ...hand, type: 'hand' });
  return lines.map((line) => say('table', line)).join('\n');
}

/** Only the mover's own view lists their moves, so this reads the same off the table. A test holds the two together. */
function promptOf({ step, toAct, players, bid, expedition, winner }: View): Prompt {
  const seat = (winner ?? toAct[0]) as Seat;
  const { handCount, stack } = players[seat] as PlayerView;
  const bids = [(bid?.amount ?? 0) + 1, players.flatMap((player) => player.stack).length] as const;
  switch (step) {
    case 'placement':
      return { type: step, seat, mayPlace: handCount > 0, bids: stack.length > 0 ? bids : null };
    case 'auction':
      return { type: step, seat, bids };
    case 'ownCards':
    case 'otherStacks': {
      const { amount, reveals } = expedition as ExpeditionView;
      return { type: 'expedition', seat, amount, found: reveals.length, ownFirst: step === 'ownCards' };
    }
    case 'blindPick':
      return { type: step, seats: toAct, traveller: (expedition as ExpeditionView).seat };
    case 'ownChoice':
    case 'victory':
      return { type: step, seat };
  }
}
