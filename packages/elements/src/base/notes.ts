/** Plain text to read with a game, by position: `notes[n]` goes with the table after `n` moves. A list will do. */
export type Notes = Readonly<Record<number, string | null | undefined>>;

export function noteAt(notes: Notes | null | undefined, moveCount: number): string {
  const note = typeof notes === 'object' ? notes?.[moveCount] : undefined;
  return typeof note === 'string' ? note.trim() : '';
}
