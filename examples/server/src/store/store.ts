/**
 * Where games are kept, as the text of their records. Each game is under one claim, the id of the room that has
 * it open. A room that has lost its claim can no longer write, so two rooms never both accept a move.
 */
export interface Store {
  /** Stores a new game under its first claim. */
  create(gameId: string, claim: string, text: string): Promise<void>;
  /** The current claim, or `null` if there is no such game. */
  claimOn(gameId: string): Promise<string | null>;
  /** The game, whoever has claimed it, or `null` if there is no such game. */
  read(gameId: string): Promise<string | null>;
  /** Replaces the claim if it is still `previous`, and gives the game. `null` if another room was first. */
  takeOver(gameId: string, previous: string, claim: string): Promise<string | null>;
  /** Stores the game and puts off its expiry. `false` if the claim is no longer current. */
  write(gameId: string, claim: string, text: string): Promise<boolean>;
  /** Says that a process lives at this address, and gives the addresses of all that do. */
  announce(address: string): Promise<readonly string[]>;
  /** Makes a trial write, and rejects if it fails. */
  check(): Promise<void>;
  close(): void;
}
