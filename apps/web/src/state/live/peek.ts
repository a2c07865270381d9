import { type Reply, Room } from "@halma/room";
import { redraw } from "../../ui/view.js";
import { askHosting, openSocket } from "./hosting.js";
import { trackGame } from "./keep-game.js";
import { visitedRoom } from "./visit.js";
import { seatedRooms, visitor } from "./visitor.js";

/** The server takes no more at once. The rooms that were visited last come first. */
const MAX_PEEKS = 50;

/** Brings the live games of this browser up to date without entering them, so that nobody sees it come and go. */
export async function refreshSeatedRooms(): Promise<void> {
  const names = seatedRooms()
    .slice(0, MAX_PEEKS)
    .map(({ name }) => name);
  if (names.length === 0 || !(await askHosting())?.hasRooms) return;
  const socket = openSocket();
  let unanswered = names.length;
  socket.onopen = () => {
    for (const room of names) socket.send(JSON.stringify({ type: "peek", room, secret: visitor().value.secret }));
  };
  socket.onmessage = ({ data }) => {
    const reply: Reply = JSON.parse(data);
    if (reply.type !== "beat" && --unanswered === 0) socket.close();
    if (reply.type !== "peeked" || reply.room === visitedRoom()?.name) return;
    trackGame(reply.room, reply.state ? new Room(reply.state) : undefined, reply.seat);
    redraw();
  };
}
