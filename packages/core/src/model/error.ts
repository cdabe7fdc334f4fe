/** The cause of a refusal or an error. Later releases may add codes, so keep a default branch. */
export type ErrorCode =
  | 'invalid-move'
  | 'game-over'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'card-not-in-hand'
  | 'must-place-first'
  | 'bid-out-of-range'
  | 'own-cards-first'
  | 'nothing-to-reveal'
  | 'index-out-of-range'
  | 'invalid-options'
  | 'invalid-viewer'
  | 'invalid-record'
  | 'unsupported-version'
  | 'record-too-large'
  | 'wrong-seat'
  | 'stale-move'
  | 'storage-failed'
  | 'table-closed'
  | 'disconnected';

/** Why the rules refuse a well-formed move from a seat whose turn it is. */
export type RuleBreach = Extract<
  ErrorCode,
  `${string}-out-of-range` | 'card-not-in-hand' | 'must-place-first' | 'own-cards-first' | 'nothing-to-reveal'
>;

/** The answer to anything that a player or a file can get wrong. Check `ok` first. */
export type Result<T = Record<never, never>> =
  | ({ readonly ok: true } & T)
  | { readonly ok: false; readonly error: { readonly code: ErrorCode; readonly message: string } };

/**
 * A mistake in the embedding program, such as bad options or a viewer who is not at the table.
 *
 * @example
 * ```ts
 * import { createGame, GringoError } from '@gringo/core';
 *
 * try {
 *   createGame({ players: 9 });
 * } catch (error) {
 *   if (error instanceof GringoError) console.log(error.code); // invalid-options
 * }
 * ```
 */
export class GringoError extends Error {
  /** Always `'GringoError'`. */
  override readonly name = 'GringoError';
  /** The cause, for programs. `message` has it for people. */
  readonly code: ErrorCode;

  /** Makes an error with a code, a message and, if there is one, the error behind it. */
  constructor(code: ErrorCode, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

export function refuse(code: ErrorCode, message: string): Result<never> {
  return { ok: false, error: { code, message } };
}
