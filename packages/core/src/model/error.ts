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
  | 'already-out'
  | 'invalid-options'
  | 'invalid-viewer'
  | 'invalid-record'
  | 'unsupported-version'
  | 'record-too-large'
  | 'wrong-seat'
  | 'stale-move'
  | 'storage-failed'
  | 'table-closed'
  | 'disconnected'
  | 'forbidden'
  | 'not-found';

/** Why the rules refuse a well-formed move from a seat whose turn it is. */
export type RuleBreach = Extract<
  ErrorCode,
  `${string}-out-of-range` | 'card-not-in-hand' | 'must-place-first' | 'own-cards-first' | 'nothing-to-reveal'
>;

/** The answer to anything that a player or a file can get wrong. Check `ok` first. */
export type Result<T = Record<never, never>> =
  | ({ readonly ok: true } & T)
  | { readonly ok: false; readonly error: { readonly code: ErrorCode; readonly message: string } };

/** The same in every copy of this package that a program loads. */
const BRAND = Symbol.for('gringo.error');

/**
 * A mistake in the embedding program, such as bad options or a viewer who is not at the table.
 *
 * @example
 * ```ts
 * import { createGame, GringoError } from 'gringo';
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
    Object.defineProperty(this, BRAND, { value: true });
  }

  /**
   * Makes `instanceof` hold even where one part of a program imports the package and another requires it.
   *
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: `this` is a subclass when an app tests for its own.
    if (this !== GringoError) return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
    // biome-ignore-end lint/complexity/noThisInStatic: as above
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function refuse(code: ErrorCode, message: string): Result<never> {
  return { ok: false, error: { code, message } };
}

/** For a result that only a mistake in the program can make a refusal. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (result.ok) return result;
  throw new GringoError(result.error.code, result.error.message);
}

/** Throws for a wrong option or argument. */
export function failOptions(message: string): never {
  throw new GringoError('invalid-options', message);
}
