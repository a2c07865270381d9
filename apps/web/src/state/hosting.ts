import { createError } from "@halma/core/errors";
import type { Creation, Hosting, Reply } from "@halma/room";
import { newId } from "./open-game.js";
import { StoredValue } from "./stored-value.js";

const TIMEOUT_MILLISECONDS = 8000;

type Visitor = StoredValue<{ secret: string; name: string }>;

let known: Visitor | undefined;

/** Who this browser is in every room. Read afresh each time, since another tab may have set it. */
export function visitor(): Visitor {
  const stored = new StoredValue("visitor", { secret: "", name: "" });
  if (stored.value.secret === "") stored.set({ secret: newId() });
  known = stored.isKept ? stored : (known ?? stored);
  return known;
}

/** The room that this browser last played in, while its game goes on. */
export const lastRoom: StoredValue<{ name: string }> = new StoredValue("room", { name: "" });

export const openSocket = (): WebSocket => new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));

export const isOnlyThisMachine = (): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** What the app's host can do. A static one has a file that says so, or nothing at all. */
export async function askHosting(timeout: number = TIMEOUT_MILLISECONDS): Promise<Hosting> {
  const address = `live.json?${new URLSearchParams({ origin: location.origin })}`;
  return fetch(address, { signal: AbortSignal.timeout(timeout) })
    .then((response) => response.json())
    .catch(() => ({ hasRooms: false }));
}

/** Resolves to the new room's name. */
export function createRoom(wanted: Omit<Creation, "type" | "secret" | "name">): Promise<string> {
  const socket = openSocket();
  const answer = new Promise<string>((resolve, reject) => {
    const giveUp = (): void => reject(createError("no-server", "the server cannot be reached"));
    setTimeout(giveUp, TIMEOUT_MILLISECONDS);
    socket.onclose = giveUp;
    socket.onopen = () => socket.send(JSON.stringify({ type: "create", ...wanted, ...visitor().value }));
    socket.onmessage = ({ data }) => {
      const reply: Reply = JSON.parse(data);
      if (reply.type === "created") resolve(reply.room);
      if (reply.type === "refused") reject(createError(reply.code, reply.message));
    };
  });
  return answer.finally(() => socket.close());
}
