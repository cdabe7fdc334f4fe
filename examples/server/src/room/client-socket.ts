import { type Client, ClientState } from '@colyseus/core';
import type { Seat } from '@gringo/core';
import { serveConnection } from '@gringo/headless';
import { encodeInspection } from '../protocol/inspection.js';
import { LIMITS } from '../protocol/limits.js';
import { CLOSE } from '../protocol/messages.js';
import { isSafeToDecode } from './frames.js';
import type { RunningGame } from './running-game.js';

/** What the join route tells a room of a client. */
export interface Arrival {
  /** The hash of its token. */
  readonly key: string;
  readonly name?: string;
  readonly isFirstRelease: boolean;
  /** False behind a proxy without `PUBLIC_ADDRESS`, where the processes' own addresses would lead nowhere. */
  readonly canReachProcesses: boolean;
}

/** One socket in a room: its seat, its allowance of messages, and its end of the wire. */
export class ClientSocket {
  readonly client: Client;
  readonly arrival: Arrival;
  /** It can change only before the game starts. */
  seat: Seat | null = null;
  #allowance: number = LIMITS.messageBurst;
  #countedAt = Date.now();
  #onWire: ((message: string) => void) | undefined;
  #stopServing: (() => void) | undefined;
  #stopInspecting: (() => void) | undefined;

  constructor(client: Client, arrival: Arrival) {
    this.client = client;
    this.arrival = arrival;
    // Counted on the socket, so that frames which Colyseus drops count too.
    client.ref.on('message', (frame: Buffer) => {
      this.#countMessage();
      if (!isSafeToDecode(frame)) this.close(CLOSE.malformed, 'That is no message.');
    });
  }

  get isOpen(): boolean {
    return this.client.state !== ClientState.LEAVING;
  }

  serve(game: RunningGame): void {
    this.#stopServing ??= serveConnection(game.connectionOf(this.seat ?? 'spectator'), {
      send: (message) => this.client.send('wire', message),
      listen: (onMessage) => {
        this.#onWire = onMessage;
        return () => {
          this.#onWire = undefined;
        };
      },
    });
  }

  inspect(game: RunningGame): void {
    this.#stopInspecting?.();
    this.#stopInspecting = game.inspect(this.seat ?? 'spectator', (message) =>
      this.client.send('inspection', encodeInspection(message)),
    );
  }

  receive(message: string): void {
    this.#onWire?.(message);
  }

  /** Call this once the client has left. */
  stop(): void {
    this.#stopServing?.();
    this.#stopInspecting?.();
  }

  close(code: number, reason: string): void {
    // Colyseus then drops the frame that it is about to read, and any that are already on their way.
    this.client.state = ClientState.LEAVING;
    this.client.leave(code, reason);
  }

  #countMessage(): void {
    const earned = ((Date.now() - this.#countedAt) / 1000) * LIMITS.messagesPerSecond;
    this.#countedAt = Date.now();
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + earned) - 1;
    if (this.#allowance < 0)
      this.close(CLOSE.tooFast, `At most ${LIMITS.messagesPerSecond} messages a second.`);
  }
}
