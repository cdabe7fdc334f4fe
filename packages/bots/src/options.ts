/** What every bot takes. */
export interface BotOptions {
  /**
   * Makes the bot repeat exactly, given the same turns in the same order. Do not pass the game's seed: a bot's
   * moves give its seed away.
   */
  readonly seed?: string | number;
}
