import { type ErrorCode, GringoError } from '@gringo/core';
import { refusal } from '@gringo/headless/internal';
import type { Refusal } from '../protocol/messages.js';

/** What {@link connect} takes. */
export interface ConnectOptions {
  /** Makes each request, such as with a fresh token or `credentials: 'include'`. By default, the global `fetch`. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Go with each request. */
  readonly headers?: RequestInit['headers'];
  /** Closes the connection. With it, `connect` tries to reach the host until it aborts, and not for just 15 s. */
  readonly signal?: AbortSignal;
  /** Hears why a try to reach the host has failed, or why the host has ended the connection. */
  readonly onError?: (error: GringoError) => void;
  /** Starts at the player's last move, and then tells each change since, for `paced` or a table to show. */
  readonly playBack?: boolean;
}

export interface Call<Message> {
  readonly query: string;
  /** Makes it a POST. */
  readonly body?: string;
  /** Milliseconds of silence after which the line counts as lost. */
  readonly patience: number;
  readonly signal: AbortSignal;
  readonly onMessage: (message: Message) => void;
}

/** Makes one request, and says whether its reply was a stream. It rejects with a GringoError. */
export type Line = <Message>(call: Call<Message>) => Promise<boolean>;

export function errorOf(code: Parameters<typeof refusal>[0], cause?: unknown): GringoError {
  return new GringoError(code, refusal(code).error.message, { cause });
}

/** Whether asking again may help. During an upgrade, the next request may reach a host that can read the game. */
export function mayPass({ code }: GringoError): boolean {
  return code === 'disconnected' || code === 'storage-failed' || code === 'unsupported-version';
}

export function createLine(url: string, options: ConnectOptions): Line {
  const [path] = url.split('#') as [string];
  const send = options.fetch ?? fetch;

  return async ({ query, body, patience, signal, onMessage }) => {
    const abort = new AbortController();
    // A `fetch` of the app's own may pay no heed to the signal.
    const aborted = new Promise<never>((_, reject) => abort.signal.addEventListener('abort', reject));
    const stop = (): void => abort.abort();
    let timer = setTimeout(stop, patience);
    let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

    async function talk(): Promise<boolean> {
      const headers = new Headers(options.headers);
      if (body) headers.set('content-type', 'application/json');
      const address = query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path;
      const response = await send(address, {
        method: body ? 'POST' : 'GET',
        headers,
        body,
        signal: abort.signal,
      });
      // A message that may have been made has had no answer yet.
      if (body && response.status === 503 && response.headers.has('retry-after'))
        throw errorOf('disconnected');
      if (!response.ok) throw await refusalIn(response);
      const type = response.headers.get('content-type') ?? '';
      if (type.includes('html'))
        throw new GringoError(query ? 'disconnected' : 'not-found', `${path} is a page, not a game.`);
      if (!type.includes('event-stream')) {
        const message = await response.json();
        if (!abort.signal.aborted) onMessage(message);
        return false;
      }
      const decoder = new TextDecoder();
      reader = response.body?.getReader();
      for (let unfinished = ''; ; ) {
        const chunk = abort.signal.aborted ? await reader?.cancel() : await reader?.read();
        if (!chunk || chunk.done) return true;
        clearTimeout(timer);
        timer = setTimeout(stop, patience);
        // A host writes each event on one line.
        const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
        unfinished = lines.pop() as string;
        for (const line of lines) if (line.startsWith('data:')) onMessage(JSON.parse(line.slice(5)));
      }
    }

    signal.addEventListener('abort', stop);
    try {
      return await Promise.race([aborted, talk()]);
    } catch (error) {
      reader?.cancel().catch(() => {});
      throw error instanceof GringoError ? error : errorOf('disconnected', error);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  };
}

/** The reply may be the host's, or that of the app's sign-in or of a proxy. */
async function refusalIn(response: Response): Promise<GringoError> {
  const { status } = response;
  const said: Partial<Refusal> = Object(await response.json().catch(() => {}));
  let code: ErrorCode = 'disconnected';
  if (status === 401 || status === 403) code = 'forbidden';
  else if (status === 404 || status === 410) code = 'not-found';
  else if (status < 500 && status !== 408 && status !== 429) code = 'invalid-move';
  else if (said.code && ['storage-failed', 'invalid-record', 'unsupported-version'].includes(said.code))
    code = said.code;
  return new GringoError(code, (said.code === code && said.message) || `The server has answered ${status}.`);
}
