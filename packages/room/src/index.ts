export { decide, openRoom } from "./decide.js";
export {
  BEAT_MILLISECONDS,
  type Creation,
  type Hosting,
  LONGEST_NAME,
  type Presence,
  parseRequest,
  type Reply,
  type Request,
  ROOM_NAME,
  type Wish,
} from "./messages.js";
export { type Offer, Room, type RoomEvent, type RoomState } from "./room.js";
