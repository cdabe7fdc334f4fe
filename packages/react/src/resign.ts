import type { Result } from '@gringo/core';
import { useRequiredConnection } from './provider.js';

/**
 * The way for the viewer to resign, or `undefined` for a spectator and at a table without `allowResign`.
 *
 * @example
 * ```tsx
 * import { useResign } from 'gringo/react';
 *
 * export function Resign() {
 *   const resign = useResign();
 *   return resign && <button onClick={() => confirm('Leave the game?') && resign()}>Resign</button>;
 * }
 * ```
 */
export function useResign(): (() => Promise<Result>) | undefined {
  return useRequiredConnection().resign;
}
