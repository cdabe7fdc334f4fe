/**
 * Shows control characters, and the marks that reorder or break a line, as `\uXXXX`, so that text from a file
 * or a flag cannot drive the terminal. Inside a JSON string that escape means the same character.
 */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2).split('\n').map(printable).join('\n'));
}
