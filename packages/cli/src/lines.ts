import type { Readable } from 'node:stream';

const MAX_LINE_LENGTH = 65_536;

/** Node's `readline` has no limit on a line, so input without line breaks would fill the memory. */
export async function* readLines(input: Readable): AsyncGenerator<string, void> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    // A carriage return at the very end waits for the next chunk, which may start with its line feed.
    const lines = `${unfinished}${chunk}`.split(/\r?\n|\r(?!$)/);
    unfinished = lines.pop() ?? '';
    yield* lines;
    if (unfinished.length > MAX_LINE_LENGTH) {
      throw new Error(`a line of input is over ${MAX_LINE_LENGTH} characters long. Give one answer a line.`);
    }
  }
  if (unfinished) yield unfinished;
}
