import { logError, runSafely } from '../connection/report.js';

/** Carries strings both ways, in order and without loss, as a WebSocket or a MessagePort does. */
export interface Channel {
  /** Sends a message to the other side. */
  send(message: string): void;
  /** Starts to hear messages and the channel's closing, and returns a function that stops. */
  listen(onMessage: (message: string) => void, onClose: () => void): () => void;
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
  let stopListening: (() => void) | undefined;

  function end(): void {
    if (ended) return;
    ended = true;
    runSafely(() => stopListening?.(), logError);
    onEnd();
  }

  function hear(text: string): void {
    const message = ended || typeof text !== 'string' ? undefined : parse(text);
    if (message?.type === 'bye') end();
    else if (message) onMessage(message);
  }

  function send(message: unknown): void {
    if (!ended) runSafely(() => channel.send(JSON.stringify(message)), end);
  }

  return {
    open() {
      const stop = channel.listen(hear, end);
      if (ended) stop();
      else stopListening = stop;
    },
    send,
    close() {
      send({ type: 'bye' });
      end();
    },
  };
}
