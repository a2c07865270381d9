export { Absences } from "./absences.js";
export { decide, forfeitOnTime, openRoom } from "./decide.js";
export {
  type Creation,
  HEARTBEAT_MILLISECONDS,
  type Hosting,
  type Joining,
  MAX_CHAT_TEXT,
  MAX_CLOCK_TIME,
  MAX_NAME,
  type Peek,
  type Presence,
  parseRequest,
  type Reply,
  type Request,
  ROOM_NAME,
  type RoomCommand,
} from "./messages.js";
export { Room } from "./room.js";
export type { ChatLine, Forfeit, Offer, RoomEvent, RoomState } from "./state.js";
export { readEvent, readState } from "./stored.js";
