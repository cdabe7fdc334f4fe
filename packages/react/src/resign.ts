import type { Result } from '@gringo/core';
import { useRequiredConnection } from './provider.js';

/**
 * The way for the viewer to resign, or `undefined` for a spectator and at a table without `allowResign`.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useResign, useTable } from 'gringo/react';
 *
 * function Resign() {
 *   const resign = useResign();
 *   return resign && <button onClick={() => confirm('Leave the game?') && resign()}>Resign</button>;
 * }
 *
 * export function Game() {
 *   const table = useTable({ players: 2, allowResign: true });
 *   return <GringoProvider connection={table.seat(0)}><Resign /></GringoProvider>;
 * }
 * ```
 */
export function useResign(): (() => Promise<Result>) | undefined {
  return useRequiredConnection().resign;
}
