import type { Lobby } from '@gringo/example-server/messages';
import type { ReactElement } from 'react';
import type { Send } from './use-lobby.js';

/** What the screens of a table that has been joined share. */
export interface AtTable {
  readonly lobby: Lobby;
  readonly send: Send;
  /** Says why the server cannot be heard, while it cannot. */
  readonly trouble: ReactElement | undefined;
  /** Gives up the seat, if there is one, and goes to the home page. */
  readonly onLeave: () => void;
}

/** Between games, a bot's seat can be taken too. */
export function hasOpenSeat({ stage, seats }: Lobby): boolean {
  return stage !== 'playing' && seats.some(({ holder }) => holder === 'free' || holder === 'bot');
}
