import type { BotLevel } from '@gringo/bots';
import type { BotTurn, Move } from '@gringo/core';
import type { Context } from './options.js';

/** A bot that has not answered in this time has failed, and the table moves for it. */
const PATIENCE = 30_000;
const MAX_THOUGHTS = 1000;

interface Thought {
  readonly position: string;
  readonly since: number;
  readonly answer: Promise<Move>;
  readonly abort: AbortController;
}

export type AskBot = (game: string, level: BotLevel, turn: BotTurn) => Promise<Move>;

/**
 * Asks the host's bots. A question outlives the request that ran out of time for it, and the next request takes up its
 * answer. Otherwise a bot that is slower than one request's share of time would never move.
 */
export function createThinking({ botFor, clock }: Context): AskBot {
  const thoughts = new Map<string, Thought>();
  const drop = (game: string): void => {
    thoughts.get(game)?.abort.abort();
    thoughts.delete(game);
  };

  return async (game, level, { view, events }) => {
    // A write that has failed leaves a question about a position that never came to be.
    const position = JSON.stringify([events.length, view]);
    let thought = thoughts.get(game);
    if (thought?.position !== position) {
      drop(game);
      if (thoughts.size >= MAX_THOUGHTS) drop(thoughts.keys().next().value as string);
      const abort = new AbortController();
      const answer = Promise.resolve(botFor(level)({ view, events, signal: abort.signal }));
      thought = { position, since: clock.now(), answer, abort };
      thoughts.set(game, thought);
    }
    if (clock.now() - thought.since < PATIENCE) return thought.answer;
    // An answer that is there already wins the race.
    const silence = Promise.reject(new Error(`A ${level} bot has not answered in ${PATIENCE / 1000} s.`));
    return Promise.race([thought.answer, silence]);
  };
}
