export { decide, forfeitOnTime, openRoom } from "./decide.js";
export {
  type Creation,
  HEARTBEAT_MILLISECONDS,
  type Hosting,
  type Joining,
  MAX_NAME,
  type Presence,
  parseRequest,
  type Reply,
  type Request,
  ROOM_NAME,
  type RoomCommand,
} from "./messages.js";
export { Room } from "./room.js";
export type { Forfeit, Offer, RoomEvent, RoomState } from "./state.js";
export { readEvent, readState } from "./stored.js";
