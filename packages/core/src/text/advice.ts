import { failOptions } from '../model/error.js';
import { hasFields } from '../model/input.js';
import { FACES_BY_INDEX, type Face, type Move, type MoveOf } from '../model/move.js';
import type { PlayerView, View } from '../view/view.js';
import type { Locale } from './catalogue.js';
import { type Chances, chanceOf, isClearLoss } from './chances.js';
import type { Reason } from './reason.js';
import { speakerFor } from './speaker.js';

type Option = Chances['moves'][number];

/** One move that the viewer could make. */
interface Choice extends Option {
  readonly analysis: Chances;
  readonly view: View;
  readonly self: PlayerView;
  /** The best move, if it is clearly better than this one. */
  readonly better: Option | undefined;
}

/**
 * Tells a player, in a sentence or two, why a move is good or bad. A move is bad if the best one wins clearly more
 * often. It uses only facts of the view and numbers of the analysis.
 *
 * @param analysis - What the coach's `analyse` made of this view.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` for a move that is not in the analysis, or
 * not legal in the view.
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { analyse } from 'gringo/bots';
 * import { describeAdvice } from 'gringo/text';
 *
 * const view = viewFor(createGame({ players: 4 }), 0);
 * const analysis = await analyse({ view, events: [] });
 * for (const { move } of analysis.moves) console.log(describeAdvice(analysis, move, view, 'en'));
 * ```
 */
export function describeAdvice(analysis: Chances, move: Move, view: View, locale: Locale = 'en'): string {
  const say = speakerFor(view, locale);
  const isWhole = Array.isArray(analysis?.moves) && Array.isArray(analysis.nightRisk) && hasFields(move);
  const legal = view.legalMoves.map((each) => ({ move: each }));
  const option = isWhole && chanceOf(move, legal) && chanceOf(move, analysis.moves);
  if (!option) failOptions('describeAdvice needs an analysis, one of its moves, and the view that it is of.');

  const best = analysis.moves[0] as Option;
  const better = isClearLoss({ win: option.win, loss: best.win - option.win }) ? best : undefined;
  const choice = { ...option, analysis, view, self: view.players[move.seat] as PlayerView, better };
  const reason = reasonFor(choice);
  return [reason, stakeOf(reason, choice) ?? []]
    .flat()
    .map((each) => say('advice', each))
    .join(' ');
}

function reasonFor(choice: Choice): Reason {
  const { move, view, self, better, analysis } = choice;
  switch (move.type) {
    case 'place':
      return missedBid(choice, 0) ?? reasonForCard(move.face, choice);
    case 'bid':
      return reasonForBid(move, choice);
    case 'pass':
      return missedBid(choice, 0) ?? reasonForPass(choice);
    case 'reveal': {
      if (move.target === self.seat) return { type: 'ownCard' };
      const risk = inPercent(analysis.nightRisk[move.target] ?? 0);
      const other = better?.move.type === 'reveal' ? better.move.target : null;
      return { type: 'otherCard', seat: move.target, risk, better: other };
    }
    case 'discard': {
      if (view.step === 'blindPick') return { type: 'blindPick' };
      const face = FACES_BY_INDEX[move.index] as Face;
      return { type: 'giveUp', face, left: (view.hand?.[face] as number) - 1 };
    }
  }
}

function reasonForCard(face: Face, { self, better }: Choice): Reason {
  const isGood = !better;
  if (face === 'night') return { type: 'night', isGood };
  return hasTrap(self)
    ? { type: 'coveredNight', isGood, days: daysOnTop(self) + 1 }
    : { type: 'day', isGood };
}

function reasonForBid({ amount }: MoveOf<'bid'>, choice: Choice): Reason {
  const { view, self, better, success } = choice;
  const isGood = !better;
  const canRaise = view.legalMoves.some((move) => move.type === 'bid' && move.amount > amount);
  const isFinal = !canRaise || view.players.every((each) => each === self || each.passed || each.eliminated);
  if (reachesNight(amount, self)) return isFinal ? { type: 'lostBid' } : { type: 'bluff', isGood };
  const missed = missedBid(choice, amount);
  if (missed) return missed;
  const days = amount - self.stack.length;
  if (days <= 0) return { type: 'sureBid', isGood, isFinal };
  return { type: 'riskyBid', isGood, days, success: success === undefined ? null : inPercent(success) };
}

function reasonForPass({ analysis, view, self, better }: Choice): Reason {
  const isGood = !better;
  const amount = (view.bid?.amount ?? 0) + 1;
  if (reachesNight(amount, self)) return { type: 'passOnNight', isGood };
  const success = chanceOf({ type: 'bid', seat: self.seat, amount }, analysis.moves)?.success;
  return { type: 'pass', isGood, amount, success: success === undefined ? null : inPercent(success) };
}

/** The reason against a move, if the clearly better one is an honest bid above this amount. */
function missedBid({ better }: Choice, above: number): Reason | undefined {
  if (better?.move.type !== 'bid' || better.move.amount <= above || !better.success) return undefined;
  return { type: 'missedBid', amount: better.move.amount, success: inPercent(better.success) };
}

/** What makes this choice matter more than usual, if anything does. */
function stakeOf({ type }: Reason, { move, view, self }: Choice): Reason | undefined {
  if (move.type === 'reveal' || move.type === 'discard') return undefined;
  const nearWin = view.players.filter(
    (each) => !each.eliminated && each.toucans === view.rules.toucansToWin - 1,
  );
  const bidder = nearWin.find(({ seat }) => seat === view.bid?.seat);
  if (bidder) return { type: 'bidderNearWin', seat: bidder.seat };
  const risksCard = type === 'bluff' || type === 'lostBid' || type === 'riskyBid' || type === 'pass';
  if (risksCard && self.handCount + self.stack.length === 1) return { type: 'lastCard' };
  const seeksToucan = type === 'day' || type === 'sureBid' || type === 'riskyBid' || type === 'missedBid';
  if (seeksToucan && nearWin.includes(self)) return { type: 'selfNearWin' };
  const rival = nearWin.find((each) => each !== self);
  return rival && { type: 'rivalNearWin', seat: rival.seat };
}

const hasTrap = ({ stack }: PlayerView): boolean => stack.some(({ face }) => face === 'night');

const daysOnTop = ({ stack }: PlayerView): number =>
  stack.length - 1 - stack.map(({ face }) => face).lastIndexOf('night');

/** Rules 15 and 16: a traveller turns over their own stack first, from the top. */
const reachesNight = (amount: number, self: PlayerView): boolean => hasTrap(self) && amount > daysOnTop(self);

const inPercent = (chance: number): number => Math.round(100 * chance);
