export { decide, openRoom } from "./decide.js";
export {
  type Creation,
  HEARTBEAT_MILLISECONDS,
  type Hosting,
  MAX_NAME,
  type Presence,
  parseRequest,
  type Reply,
  type Request,
  ROOM_NAME,
  type RoomCommand,
} from "./messages.js";
export { type Offer, Room, type RoomEvent, type RoomState } from "./room.js";
