/** Limits that the server enforces and its clients should know. The number of tables is a setting. */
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
} as const;

/** How often a room repeats the lobby, and a process announces itself. */
export const PULSE_MS = 5000;

/** After this much silence, a connection or a process counts as lost. */
export const SILENCE_LIMIT = 3 * PULSE_MS;
