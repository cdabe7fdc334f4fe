import { GringoError } from '@gringo/core';
import { MAX_RECORD_BYTES } from '@gringo/core/internal';
import { openGame, type SavedGame } from './saved-game.js';

/** @throws An error that names the address, whatever its cause. */
export async function fetchGame(url: string, signal: AbortSignal): Promise<SavedGame> {
  const failToFetch = (cause: unknown): never => {
    const advice =
      location.protocol === 'file:' ? ' A page opened from disk cannot fetch: set "record" instead.' : '';
    throw new Error(`${url} could not be fetched.${advice}`, { cause });
  };
  const response = await fetch(url, { signal }).catch(failToFetch);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  const bytes = await readToTheLimit(response).catch(failToFetch);
  try {
    return openGame(bytes);
  } catch (error) {
    throw error instanceof GringoError ? new GringoError(error.code, `${url}: ${error.message}`) : error;
  }
}

/** It stops once there is more than any record has, which is enough for that to be refused. */
async function readToTheLimit({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  for (let length = 0; length <= MAX_RECORD_BYTES; ) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    length += chunk.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
