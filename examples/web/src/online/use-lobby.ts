import { type Command, type Lobby, STAY_MS } from '@gringo/example-server/messages';
import { useEffect, useState } from 'react';
import { addNotes, notesOn } from './notes.js';
import { askTable, collectGames, type Problem } from './requests.js';

/** Sends a command until the server has answered it. */
export type Send = (command: Command) => Promise<void>;

interface Known {
  readonly lobby?: Lobby;
  /** Why the latest request failed. */
  readonly problem?: Problem;
}

/**
 * Keeps up with a table by asking again and again, which also tells the server that this guest is there. It holds
 * no reply open, because a browser has only six connections to a site, and the game takes one in each tab.
 */
export function useLobby(id: string): Known & { readonly send: Send } {
  const [known, setKnown] = useState<Known>({});
  const [{ send, follow }] = useState(() => createVisit(id, setKnown));
  useEffect(() => {
    const mounted = new AbortController();
    void follow(mounted.signal);
    return () => mounted.abort();
  }, [follow]);
  return { ...known, send };
}

function createVisit(
  id: string,
  tell: (known: Known) => void,
): { readonly send: Send; readonly follow: (signal: AbortSignal) => Promise<void> } {
  const queue: { readonly command: Command; readonly done: () => void }[] = [];
  let wake = (): void => {};
  let isCollecting = false;

  async function follow(signal: AbortSignal): Promise<void> {
    let lobby: Lobby | undefined;
    document.addEventListener('visibilitychange', () => wake(), { signal });
    while (!signal.aborted) {
      const [next] = queue;
      const command = next?.command ?? (notesOn(id).hasJoined ? { type: 'stay' } : undefined);
      const answer: Known = await askTable(id, command).then(
        (fresh) => ({ lobby: fresh }),
        (problem: Problem) => ({ lobby, problem }),
      );
      if (signal.aborted) return;
      ({ lobby } = answer);
      const isAnswered = !answer.problem || answer.problem.code === 'bad-request';
      if (next && isAnswered) queue.shift()?.done();
      if (lobby && !answer.problem) note(lobby);
      tell(answer);
      const hasJustJoined = !command && notesOn(id).hasJoined;
      if (isAnswered && (queue.length > 0 || hasJustJoined)) continue;
      await new Promise<void>((resolve) => {
        wake = resolve;
        // Between games, people watch the table for each other's answers.
        setTimeout(resolve, lobby?.stage === 'playing' ? STAY_MS : STAY_MS / 2);
      });
    }
  }

  function note(lobby: Lobby): void {
    if (lobby.seat !== null) addNotes(id, { hasJoined: true, isUnlisted: false });
    if (isCollecting) return;
    isCollecting = true;
    void collectGames(lobby).finally(() => {
      isCollecting = false;
    });
  }

  const send: Send = (command) =>
    new Promise((done) => {
      queue.push({ command, done });
      wake();
    });
  return { send, follow };
}
