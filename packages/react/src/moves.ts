import type { ErrorCode, Move, Result } from '@gringo/core';
import type { Connection, SeatMove } from '@gringo/headless';
import { useCallback, useState } from 'react';
import { useRequiredConnection } from './provider.js';
import { useView } from './snapshot.js';

/** What {@link useMoves} gives. */
export interface Moves {
  /** The viewer's legal moves: none when it is not their turn. */
  readonly legal: readonly Move[];
  /** Sends a move for the view on screen, so two sends from one render move once. It never rejects. */
  readonly send: (move: SeatMove) => Promise<Result>;
  /** Whether a move sent through this hook is unanswered. */
  readonly pending: boolean;
  /** The latest refusal, until the next send. */
  readonly error: { readonly code: ErrorCode; readonly message: string } | null;
}

interface Sends {
  readonly connection: Connection;
  /** New with each change of connection, so that an answer from before the change is ignored. */
  readonly session: symbol;
  readonly unanswered: number;
  readonly error: Moves['error'];
}

/**
 * The viewer's legal moves, and the way to make one.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { heuristicBot } from 'gringo/bots';
 * import { describeMove } from 'gringo/text';
 * import { GringoProvider, useMoves, useTable, useView } from 'gringo/react';
 *
 * function Choices() {
 *   const view = useView();
 *   const { legal, send, pending } = useMoves();
 *   return legal.map((move) => (
 *     <button key={JSON.stringify(move)} disabled={pending} onClick={() => send(move)}>
 *       {describeMove(move, view, 'en')}
 *     </button>
 *   ));
 * }
 *
 * export function Game() {
 *   const table = useTable({ players: 2, bots: { 1: heuristicBot() } });
 *   return <GringoProvider connection={table.seat(0)}><Choices /></GringoProvider>;
 * }
 * ```
 */
export function useMoves(): Moves {
  const connection = useRequiredConnection();
  const { legalMoves: legal, moveCount: at } = useView();
  const [sends, setSends] = useState(() => noSends(connection));
  if (sends.connection !== connection) setSends(noSends(connection));

  const { session } = sends;
  const send = useCallback(
    async (move: SeatMove) => {
      const note = (change: number, error: Moves['error']): void =>
        setSends((now) =>
          now.session === session ? { ...now, unanswered: now.unanswered + change, error } : now,
        );
      note(1, null);
      const result = await connection.send(move, { at });
      note(-1, result.ok ? null : result.error);
      return result;
    },
    [connection, session, at],
  );
  return { legal, send, pending: sends.unanswered > 0, error: sends.error };
}

function noSends(connection: Connection): Sends {
  return { connection, session: Symbol(), unanswered: 0, error: null };
}
