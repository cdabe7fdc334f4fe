import { assertOption, hasMethods } from '../connection/arguments.js';
import { logError, runSafely } from '../connection/report.js';

/** Carries strings both ways, in order and without loss, as a WebSocket or a MessagePort does. */
export interface Channel {
  /** Sends a message to the other side. */
  send(message: string): void;
  /** Starts to hear messages and the channel's closing, and returns a function that stops. */
  listen(onMessage: (message: string) => void, onClose: () => void): () => void;
}

export function checkChannel(channel: unknown, caller: string): void {
  assertOption(
    hasMethods(channel, 'send', 'listen'),
    `${caller} needs a channel: an object with send and listen, which wraps a socket or a port.`,
  );
}

/** One side's use of a channel. It ends once: when the channel closes or throws, or either side says goodbye. */
export interface Endpoint<Outgoing> {
  readonly open: () => void;
  readonly send: (message: Outgoing) => void;
  readonly close: () => void;
}

export function createEndpoint<Outgoing, Incoming extends { readonly type: string }>(
  channel: Channel,
  parse: (text: string) => Incoming | undefined,
  onMessage: (message: Incoming) => void,
  onEnd: () => void,
): Endpoint<Outgoing> {
  let ended = false;
  let hasWarned = false;
  let stopListening: (() => void) | undefined;

  function end(): void {
    if (ended) return;
    ended = true;
    runSafely(() => stopListening?.(), logError);
    onEnd();
  }

  function receive(text: unknown): void {
    if (ended) return;
    if (typeof text !== 'string') {
      if (!hasWarned) logError('A channel must pass its messages to Gringo as strings. Others are ignored.');
      hasWarned = true;
      return;
    }
    const message = parse(text);
    if (message?.type === 'bye') end();
    else if (message) onMessage(message);
  }

  function send(message: unknown): void {
    if (!ended) runSafely(() => channel.send(JSON.stringify(message)), end);
  }

  return {
    open() {
      try {
        stopListening = channel.listen(receive, end);
      } catch (error) {
        end();
        throw error;
      }
      // The channel may have closed before `listen` returned the way to stop.
      if (ended) runSafely(() => stopListening?.(), logError);
    },
    send,
    close() {
      send({ type: 'bye' });
      end();
    },
  };
}
