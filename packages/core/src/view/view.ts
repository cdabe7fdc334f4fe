import type { Continent } from '../model/continent.js';
import { failOptions } from '../model/error.js';
import type { Face, Move } from '../model/move.js';
import type { HouseRules } from '../model/options.js';
import type { Seat, Viewer } from '../model/seat.js';
import type { Phase, Step } from '../model/state.js';

/** A card on the table. */
export interface Card {
  /** The face, if the card is revealed or the viewer's own. */
  readonly face: Face | null;
  /** Whether the traveller has turned it over. */
  readonly revealed: boolean;
}

/** A player, as a viewer sees them. */
export interface PlayerView {
  /** Where they sit. */
  readonly seat: Seat;
  /** The app's own name for them, if it gave one. */
  readonly id: string | null;
  /** Their name or, if they have none, their continent's English name. */
  readonly name: string;
  /** Present if `name` is their own although it is also their continent's, so that it must not be translated. */
  readonly keepsName?: true;
  /** The continent that they travel for. */
  readonly continent: Continent;
  /** Toucans earned so far. */
  readonly toucans: number;
  /** How many cards they hold. */
  readonly handCount: number;
  /** Their cards on the table, bottom first. */
  readonly stack: readonly Card[];
  /** Whether they have left this round's auction. */
  readonly passed: boolean;
  /** Whether they are out of the game: they have lost every card, or resigned. */
  readonly eliminated: boolean;
  /** Present once they have resigned. */
  readonly resigned?: true;
}

/** An expedition, as a viewer sees it. */
export interface ExpeditionView {
  /** The traveller. */
  readonly seat: Seat;
  /** How many cards they must turn over. */
  readonly amount: number;
  /** The cards turned over, in order. */
  readonly reveals: readonly { readonly owner: Seat; readonly face: Face }[];
  /** How it stands. */
  readonly outcome: 'underway' | 'success' | 'failure';
  /** By seat, the table as it lay after the latest reveal, before any card went back. */
  readonly stacks: readonly (readonly Card[])[];
}

/** All that one viewer may know of the game as it stands. It is plain JSON, and safe to send to that viewer. */
export interface View {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** What the game waits for. */
  readonly phase: Phase;
  /** The same more exactly: the chart's innermost state, such as `'otherStacks'`. */
  readonly step: Step;
  /** The round, from 1. */
  readonly round: number;
  /** Moves accepted so far. */
  readonly moveCount: number;
  /** The house rules. */
  readonly rules: HouseRules;
  /** Who may move, ascending: several seats when any opponent may pick in the penalty, and none after victory. */
  readonly toAct: readonly Seat[];
  /** The players, by seat. */
  readonly players: readonly PlayerView[];
  /** The viewer's own hand, or `null` for a spectator. */
  readonly hand: { readonly day: number; readonly night: number } | null;
  /** The highest bid of this round. */
  readonly bid: { readonly seat: Seat; readonly amount: number } | null;
  /** The expedition under way, else the latest, so that a screen can show how it ended. A resignation that cuts a round short makes it `null`. */
  readonly expedition: ExpeditionView | null;
  /** The winner, once there is one. */
  readonly winner: Seat | null;
  /** The viewer's own legal moves. */
  readonly legalMoves: readonly Move[];
}

/** Catches the usual mix-ups: a snapshot, a state or nothing, where a view belongs. */
export function assertView(view: View): void {
  if (Array.isArray(view?.players) && Array.isArray(view.toAct) && view.rules) return;
  failOptions("That is not a view. Get one from viewFor, or from a snapshot's view.");
}
