import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { Seat } from '@gringo/core';
import { serveConnection, type Table } from '@gringo/headless';
import { LIMITS } from './limits.js';
import { CLOSE } from './messages.js';

const SHORT_STRING = 0xa0;
const LONGER_STRINGS = [0xd9, 0xda];

/** One socket in a room: its seat, its allowance of messages, and its end of the wire. */
export class Visitor {
  readonly client: Client;
  readonly seat: Seat | null;
  #allowance: number = LIMITS.messageBurst;
  #countedAt = Date.now();
  #onWire: ((message: string) => void) | undefined;
  #stopServing: (() => void) | undefined;

  constructor(client: Client, seat: Seat | null) {
    this.client = client;
    this.seat = seat;
    // Counted on the socket, so that frames which Colyseus drops count too.
    client.ref.on('message', (frame: Buffer) => {
      this.#count();
      if (!isSafeToDecode(frame)) this.dismiss(CLOSE.malformed, 'That is no message.');
    });
  }

  serve(table: Table): void {
    this.#stopServing ??= serveConnection(this.seat === null ? table.spectator() : table.seat(this.seat), {
      send: (message) => this.client.send('wire', message),
      listen: (onMessage) => {
        this.#onWire = onMessage;
        return () => {
          this.#onWire = undefined;
        };
      },
    });
  }

  hear(message: string): void {
    this.#onWire?.(message);
  }

  leave(): void {
    this.#stopServing?.();
  }

  dismiss(code: number, reason: string): void {
    // Colyseus then drops the frame that it is about to read, and any that are already on their way.
    this.client.state = ClientState.LEAVING;
    this.client.leave(code, reason);
  }

  #count(): void {
    const earned = ((Date.now() - this.#countedAt) / 1000) * LIMITS.messagesPerSecond;
    this.#countedAt = Date.now();
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + earned) - 1;
    if (this.#allowance < 0)
      this.dismiss(CLOSE.tooFast, `At most ${LIMITS.messagesPerSecond} messages a second.`);
  }
}

/**
 * Colyseus's decoder believes the lengths that a frame claims, and a few bytes can claim gigabytes. A message
 * here is a short MessagePack string for its type and at most one string after it, so nothing else gets that far.
 */
function isSafeToDecode(frame: Buffer): boolean {
  const [kind, typeTag] = frame;
  if (kind !== Protocol.ROOM_DATA) return kind !== Protocol.ROOM_DATA_BYTES;
  if (!isShortString(typeTag)) return false;
  const bodyTag = frame[2 + typeTag - SHORT_STRING];
  return bodyTag === undefined || isShortString(bodyTag) || LONGER_STRINGS.includes(bodyTag);
}

function isShortString(tag: number | undefined): tag is number {
  return tag !== undefined && tag >= SHORT_STRING && tag < SHORT_STRING + 32;
}
