/**
 * The four elements as components, for React 18 and 19. Each defines its tag, and a bundle holds only those that it uses.
 *
 * @module @gringo/elements/react
 */

import type { GameEvent, GameRecord, Seat } from '@gringo/core';
import type { Connection, Table } from '@gringo/headless';
import { useConnection } from '@gringo/react';
import { GringoChartElement } from '../chart/element.js';
import { GringoGameElement } from '../game/element.js';
import { GringoReplayElement, type ReplayStep } from '../replay/element.js';
import { GringoTableElement } from '../table/element.js';
import { type ElementComponent, wrap } from './wrap.js';

export type { ElementComponent };

/** What {@link GringoTable} can listen to. */
export interface TableListeners {
  /** `gringo-event`: each new event, as the viewer may know it. */
  readonly onGringoEvent?: (event: CustomEvent<GameEvent>) => void;
  /** `gringo-turn`: the turn of someone at this screen has come. */
  readonly onTurn?: (event: CustomEvent<{ readonly seat: Seat }>) => void;
  /** `gringo-error`: `src`, or a game's props, give no game. */
  readonly onGringoError?: (event: CustomEvent<Error>) => void;
}

/** What {@link GringoGame} can listen to. */
export interface GameListeners extends TableListeners {
  /** `gringo-start`: a table has been set up. */
  readonly onStart?: (event: CustomEvent<{ readonly record: GameRecord; readonly table: Table }>) => void;
  /** `gringo-save`: the game has changed. */
  readonly onSave?: (event: CustomEvent<{ readonly record: GameRecord; readonly notKept?: true }>) => void;
  /** `gringo-rematch`: Rematch was pressed. `preventDefault()` keeps the element from starting it. */
  readonly onRematch?: (event: CustomEvent<undefined>) => void;
}

/** What {@link GringoReplay} can listen to. */
export interface ReplayListeners extends Pick<TableListeners, 'onGringoEvent'> {
  /** `gringo-step`: the person went to another move or viewer. */
  readonly onStep?: (event: CustomEvent<ReplayStep>) => void;
  /** `gringo-error`: the record could not be fetched or read. */
  readonly onGringoError?: (event: CustomEvent<Error>) => void;
}

function useProvidedConnection(): { readonly connection: Connection | undefined } {
  return { connection: useConnection() };
}

/**
 * `<gringo-table>`. Inside a `GringoProvider` it needs no `connection`.
 *
 * @example
 * ```tsx
 * import { heuristicBot } from 'gringo/bots';
 * import { GringoTable } from 'gringo/elements/react';
 * import { useTable } from 'gringo/react';
 *
 * export function Game() {
 *   const table = useTable({ players: 2, bots: { 1: heuristicBot() } });
 *   return <GringoTable connection={table.seat(0)} />;
 * }
 * ```
 */
export const GringoTable: ElementComponent<GringoTableElement, TableListeners> = /* @__PURE__ */ wrap({
  tag: 'gringo-table',
  element: GringoTableElement,
  events: { onGringoEvent: 'gringo-event', onTurn: 'gringo-turn', onGringoError: 'gringo-error' },
  useDefaults: useProvidedConnection,
});

/**
 * `<gringo-game>`: a whole game on this device.
 *
 * @example
 * ```tsx
 * import { GringoGame } from 'gringo/elements/react';
 *
 * export const Game = () => <GringoGame players={4} bots="hard" storageKey="my-game" />;
 * ```
 */
export const GringoGame: ElementComponent<GringoGameElement, GameListeners> = /* @__PURE__ */ wrap({
  tag: 'gringo-game',
  element: GringoGameElement,
  events: {
    onGringoEvent: 'gringo-event',
    onTurn: 'gringo-turn',
    onStart: 'gringo-start',
    onSave: 'gringo-save',
    onRematch: 'gringo-rematch',
    onGringoError: 'gringo-error',
  },
});

/**
 * `<gringo-replay>`: a saved game to step through.
 *
 * @example
 * ```tsx
 * import { GringoReplay } from 'gringo/elements/react';
 *
 * export const Review = () => <GringoReplay src="/games/7.json" viewer={0} onStep={({ detail }) => console.log(detail.move)} />;
 * ```
 */
export const GringoReplay: ElementComponent<GringoReplayElement, ReplayListeners> = /* @__PURE__ */ wrap({
  tag: 'gringo-replay',
  element: GringoReplayElement,
  inner: { 'gringo-table': GringoTableElement },
  events: { onGringoEvent: 'gringo-event', onStep: 'gringo-step', onGringoError: 'gringo-error' },
});

/**
 * `<gringo-chart>`. Inside a `GringoProvider` it needs no `connection`, and keeps step with the table there.
 *
 * @example
 * ```tsx
 * import { GringoChart, GringoGame } from 'gringo/elements/react';
 *
 * export const Lesson = () => (
 *   <>
 *     <GringoGame id="lesson" />
 *     <GringoChart for="lesson" />
 *   </>
 * );
 * ```
 */
export const GringoChart: ElementComponent<GringoChartElement, unknown> = /* @__PURE__ */ wrap({
  tag: 'gringo-chart',
  element: GringoChartElement,
  events: {},
  useDefaults: useProvidedConnection,
});
