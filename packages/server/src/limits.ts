const DAY = 24 * 60 * 60 * 1000;

/** docs/hosting.md states these. */
export const LIMITS = {
  messageBytes: 2048,
  /** A larger message is not even read: the connection is closed. */
  frameBytes: 65536,
  messagesASecond: 20,
  messageBurst: 60,
  /** In a row, before the connection is closed. */
  refusals: 100,
  /** One seat may say so many things in so long. */
  chatLines: 5,
  chatMilliseconds: 10000,
  rooms: 10000,
  connections: 10000,
  watchers: 100,
  tabsASeat: 10,
  /** Unsent to one connection, which is then too slow to keep. */
  backlogBytes: 1048576,
  millisecondsToJoin: 10000,
  /** Between pings. A connection that has not answered the last is closed. */
  pingMilliseconds: 10000,
} as const;

/** How long a room is kept with nobody in it and nothing changed: if anything has happened in it, and if not. */
export const IDLE_MILLISECONDS: { readonly used: number; readonly unused: number } = {
  used: 90 * DAY,
  unused: 7 * DAY,
};
