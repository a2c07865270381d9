import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Hosting } from "@halma/room";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { Connection } from "./connection.js";
import { LIMITS } from "./limits.js";
import type { Lobby } from "./lobby.js";
import { hostnameOf, isLoopback, networkAddresses, originCheckFor } from "./origins.js";

export interface ServerOptions {
  /** The built app. */
  readonly files: string;
  readonly host: string;
  readonly origins: readonly string[];
  readonly lobby: Lobby;
}

function turnAway(socket: Duplex, status: number, reason: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: ${reason.length}`;
  socket.on("error", () => {}).end(`${head}\r\n\r\n${reason}`, () => socket.destroy());
}

const pathOf = ({ url = "" }: IncomingMessage): string => url.split("?")[0];

/** The app's files, `live.json`, and the rooms' socket at `live`. */
export function createAppServer({ files, host, origins, lobby }: ServerOptions): Server {
  const isAllowed = originCheckFor(host, origins);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.frameBytes });
  // It lists the files once, so no request can name another.
  const serveFile = sirv(files, { etag: true, extensions: ["html"] });

  /** A browser does not tell a page why its socket was refused, so the page asks beforehand. */
  function hostingFor({ url, headers, socket }: IncomingMessage): Hosting {
    const origin = new URLSearchParams(url?.split("?")[1]).get("origin") ?? "";
    const isLocal =
      isLoopback(hostnameOf(headers.host)) &&
      isLoopback(socket.remoteAddress?.replace("::ffff:", "") ?? "") &&
      isLoopback(hostnameOf(origin.split("//")[1]));
    const addresses = isLocal ? networkAddresses(host, (server.address() as AddressInfo).port) : [];
    return { hasRooms: true, isOriginAllowed: isAllowed(origin, headers.host), addresses };
  }

  // A proxy may pass on no Host at all, as nginx does with `$http_host` under HTTP/3.
  const server = createServer({ requireHostHeader: false }, (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff").setHeader("Cache-Control", "no-cache");
    // Only a page that is isolated may share memory between threads. Other sites may still use the element's files.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    if (pathOf(request).startsWith("/embed/")) response.setHeader("Cross-Origin-Resource-Policy", "cross-origin");
    // The files are small, and a range that ends before it begins would make sirv throw.
    request.headers.range = undefined;
    const notFound = (): void =>
      void response.writeHead(404, { "Content-Type": "text/plain" }).end("There is no such page.");
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (pathOf(request) !== "/live.json") serveFile(request, response, notFound);
    else response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(hostingFor(request)));
  });

  return server.on("upgrade", (request, socket, head) => {
    const { origin, host: asked } = request.headers;
    if (pathOf(request) !== "/live") turnAway(socket, 404, "The rooms are at /live.");
    // Only browsers send an origin, and only they can be made to connect by a stranger's page.
    else if (origin !== undefined && !isAllowed(origin, asked))
      turnAway(socket, 403, "That origin is not allowed; see --origin.");
    else if (sockets.clients.size >= LIMITS.connections) turnAway(socket, 503, "The server has too many connections.");
    else sockets.handleUpgrade(request, socket, head, (opened) => new Connection(opened, lobby));
  });
}
