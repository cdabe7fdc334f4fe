import type { GringoError, Result } from '@gringo/core';
import { refusal } from '@gringo/headless/internal';
import type { Action, Answer } from '../protocol/messages.js';
import type { Line } from './line.js';
import { mayPass } from './line.js';
import type { Mirror } from './mirror.js';
import { backoff, sleep } from './waiting.js';

export const TRYING_TIME = 15_000;
/** The first try is cut short, so that a frozen process leaves time to reach another. */
const FIRST_TRY = 5000;

/** Sends actions one after another, each until it has a reply. The receipt lets the host make it at most once. */
export function createSender(
  line: Line,
  mirror: Mirror,
  closed: AbortSignal,
): (action: Action) => Promise<Result> {
  const sender = Math.random().toString(36).slice(2);
  let count = 0;
  let previous: Promise<unknown> = Promise.resolve();

  async function deliver(body: string, giveUpAt: number): Promise<Result> {
    for (let failures = 0; !closed.aborted; ) {
      const askedAt = Date.now();
      if (askedAt >= giveUpAt) return refusal('disconnected');
      let result: Result | undefined;
      try {
        await line<Answer>({
          query: mirror.query + (failures > 0 || mirror.status !== 'open' ? '&back' : ''),
          body,
          patience: Math.min(giveUpAt - askedAt, failures > 0 ? TRYING_TIME : FIRST_TRY),
          signal: closed,
          onMessage(answer) {
            ({ result } = answer);
            mirror.receive(answer.update, askedAt);
          },
        });
      } catch (error) {
        const { code, message } = error as GringoError;
        // After a try that had no reply, only the game itself can say whether it was made.
        const isAnswer = failures > 0 ? !mayPass(error as GringoError) : code !== 'disconnected';
        if (isAnswer) result = { ok: false, error: { code, message } };
      }
      if (result) return result;
      await sleep(Math.min(backoff(++failures), 1000, giveUpAt - Date.now()), closed);
    }
    return refusal('table-closed');
  }

  return (action) => {
    const body = JSON.stringify({ ...action, receipt: { sender, number: ++count } });
    const giveUpAt = Date.now() + TRYING_TIME;
    const answer = previous.then(() => deliver(body, giveUpAt));
    previous = answer;
    return answer;
  };
}
