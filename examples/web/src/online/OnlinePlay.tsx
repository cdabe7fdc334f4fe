import { type ReactElement, useLayoutEffect } from 'react';
import { go, HOME } from '../address.js';
import { guardScreen } from '../ui/guard.js';
import { Notice } from '../ui/Notice.js';
import { DeadEnd } from './DeadEnd.js';
import { Invitation } from './Invitation.js';
import { keepKey } from './keys.js';
import { addNotes, useNotes } from './notes.js';
import { OnlineGame } from './OnlineGame.js';
import { useLobby } from './use-lobby.js';
import { WaitingRoom } from './WaitingRoom.js';
import { useOnlineWords } from './words/words.js';
import './online.css';

/** What a chat or a sentence may leave at the end of a link. */
const TRAILING_PUNCTUATION = /(%[0-9a-f]{2}|[^0-9a-z])+$/i;
/** Someone who leaves is not kept waiting for a server that is away. */
const LEAVING_MS = 3000;

/** A table on the server. It is looked at before it is joined, so that any obstacle is told first. */
export function OnlinePlay({ gameId: linked }: { readonly gameId: string }): ReactElement {
  const words = useOnlineWords();
  const id = linked.replace(TRAILING_PUNCTUATION, '') || '-';
  const { lobby, problem, send } = useLobby(id);
  const { hasJoined } = useNotes(id);
  // Each of these puts other buttons where a finger may be about to land again.
  const hasAsked = lobby?.seats[lobby.seat ?? -1]?.wantsRematch;
  useLayoutEffect(() => guardScreen, [lobby?.stage, lobby?.seat, hasJoined, hasAsked]);

  if (problem?.code === 'table-not-found' || problem?.code === 'table-full')
    return <DeadEnd cause={words.describeProblem(problem)} />;
  if (!lobby) {
    return (
      <p className="panel online-status" role="status">
        {problem && words.describeProblem(problem)} {words.connecting}
      </p>
    );
  }

  const trouble = problem && (
    <Notice>
      {words.describeProblem(problem)} {words.reconnecting}
    </Notice>
  );

  function join(name?: string): void {
    keepKey(id);
    if (name === undefined) addNotes(id, { hasJoined: true });
    void send(name === undefined ? { type: 'stay' } : { type: 'sit', name });
  }

  /** During a game, the server frees the seat when the game ends. */
  async function giveUpSeat(): Promise<void> {
    const [seat, here] = [lobby?.seat ?? null, location.hash];
    if (seat !== null)
      await Promise.race([
        send({ type: 'free-seat', seat }),
        new Promise((end) => setTimeout(end, LEAVING_MS)),
      ]);
    if (location.hash === here) go(HOME);
    addNotes(id, { hasJoined: false });
  }

  const shared = { lobby, send, trouble, onLeave: giveUpSeat };
  if (lobby.seat === null && !hasJoined) return <Invitation lobby={lobby} trouble={trouble} onJoin={join} />;
  return lobby.game ? (
    <OnlineGame key={lobby.game} game={lobby.game} {...shared} />
  ) : (
    <WaitingRoom {...shared} />
  );
}
