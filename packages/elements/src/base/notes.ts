/** Plain text to read with a game, by position: `notes[n]` goes with the table after `n` moves. A list will do. */
export type Notes = Readonly<Record<number, string | null | undefined>>;

export function noteAt(notes: Notes | null | undefined, moveCount: number): string {
  const note = typeof notes === 'object' ? notes?.[moveCount] : undefined;
  return typeof note === 'string' ? note.trim() : '';
}

/** What is wrong with a record's notes, if anything. `last` is the number of its moves. */
export function notesCause(notes: Notes | null | undefined, last: number): string | undefined {
  if (notes == null) return undefined;
  if (typeof notes !== 'object' || (Symbol.iterator in notes && !Array.isArray(notes))) {
    return 'notes must be texts by the number of moves made, such as { "0": "Place a card." }.';
  }
  for (const [key, note] of Object.entries(notes)) {
    if (note == null) continue;
    if (!/^(0|[1-9]\d*)$/.test(key) || Number(key) > last) {
      return `notes has a note at "${key}", but the record's positions are 0 to ${last}.`;
    }
    if (typeof note !== 'string') return `notes[${key}] must be text.`;
  }
  return undefined;
}
