import type { Card, Face, GameEvent, PlayerView, Seat, View } from '@gringo/core';
import { describeEvent, describePrompt, pieceName, playerName } from '@gringo/core/text';
import cliTruncate from 'cli-truncate';
import colours from 'picocolors';
import stringWidth from 'string-width';
import { printable } from './printable.js';
import { type Language, WORDS, type Words } from './words.js';

const COLUMN_WIDTHS = [24, 9, 10, 26];

export function nameOf(seat: Seat, view: View, language: Language): string {
  return printable(playerName(seat, view, language));
}

export function tell(event: GameEvent, view: View, language: Language, { you = false } = {}): string {
  return printable(describeEvent(event, view, language, { you }));
}

/** Whose turn it is and what they may do, or who has won. */
export function prompt(view: View, language: Language): string {
  return printable(describePrompt(view, language));
}

/** The table as one viewer sees it, within 80 columns. */
export function drawTable(view: View, language: Language): string[] {
  const words = WORDS[language];
  const { player, toucans, hand, stack, lastExpedition } = words.columns;
  const isBare = view.players.every((each) => each.stack.length === 0);
  // In the penalty the traveller's cards are back in hand, but the Night that was met should stay in sight.
  const stacks = isBare || view.phase === 'penalty' ? view.expedition?.stacks : undefined;
  return [
    `${colours.bold(`Gringo · ${words.round(view.round)} · ${words.phases[view.phase]}`)}   ${colours.dim(words.legend)}`,
    colours.dim(row([`  ${player}`, toucans, hand, stacks ? lastExpedition : stack])),
    ...view.players.map((each) =>
      row([
        `${view.toAct.includes(each.seat) ? '›' : ' '} ${(each.seat === view.viewer ? colours.bold : String)(nameOf(each.seat, view, language))}`,
        colours.green('★'.repeat(each.toucans)) +
          colours.dim('☆'.repeat(view.rules.toucansToWin - each.toucans)),
        '▮'.repeat(each.handCount),
        (stacks?.[each.seat] ?? each.stack).map((card) => drawCard(card, language)).join(''),
        statusOf(each, view, words),
      ]),
    ),
    drawHand(view, language),
  ];
}

function row(cells: readonly string[]): string {
  const fitted = cells.map((cell, column) => {
    const width = COLUMN_WIDTHS[column];
    if (width === undefined) return cell;
    const cut = cliTruncate(cell, width - 1);
    return cut + ' '.repeat(Math.max(1, width - stringWidth(cut)));
  });
  return fitted.join('').trimEnd();
}

function statusOf({ seat, eliminated, resigned, passed }: PlayerView, { bid }: View, words: Words): string {
  if (eliminated) return colours.red(resigned ? words.resigned : words.out);
  if (passed) return colours.dim(words.passed);
  return bid?.seat === seat ? colours.cyan(words.bid(bid.amount)) : '';
}

function drawCard({ face, revealed }: Card, language: Language): string {
  if (face === null) return '[?]';
  const letter = pieceName(face, language).charAt(0);
  return revealed ? colours.bold(paint(face, `[${letter}]`)) : paint(face, `(${letter})`);
}

function drawHand({ hand }: View, language: Language): string {
  if (!hand) return '';
  const cards = (['day', 'night'] as const).flatMap((face) =>
    Array<string>(hand[face]).fill(paint(face, pieceName(face, language))),
  );
  return `  ${WORDS[language].yourHand}: ${cards.join(' ') || '—'}`;
}

function paint(face: Face, text: string): string {
  return face === 'day' ? colours.yellow(text) : colours.magenta(text);
}
