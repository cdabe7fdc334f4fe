/** Limits that the server enforces and its clients should know. The numbers of tables are settings. */
export const LIMITS = {
  /** A WebSocket message or an HTTP body. */
  messageBytes: 4096,
  /** What one client may keep up, and how many it may send at once. */
  messagesPerSecond: 20,
  messageBurst: 60,
  nameLength: 24,
  spectators: 32,
  /** Tabs for one seat. One more closes the oldest. */
  connectionsPerSeat: 4,
  /** The turn times that a table's creator may choose from, in milliseconds. */
  shortestTurn: 1000,
  longestTurn: 86_400_000,
} as const;

/** How often a room repeats the lobby, and a process announces itself. */
export const HEARTBEAT_MS = 5000;

/** After this much silence, a connection or a process counts as lost. */
export const SILENCE_LIMIT = 3 * HEARTBEAT_MS;
