import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { quote } from "@halma/core/errors";
import { attributeTo, causeOf, codeOf, refuse } from "@halma/node/failure";
import { LIMITS } from "@halma/server/limits";
import { addressOf, networkAddresses } from "@halma/server/origins";
import { type Command, catchInterrupt, defineCommand } from "../command.js";
import { listFlag, textFlag, wholeFlag } from "../flags.js";
import { print, printNotice } from "../output.js";

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 7883;
const DEFAULT_FOLDER = "halma-rooms";
const DEFAULT_MAX_AWAY_SECONDS = 300;

function originOf(text: string): string {
  const isWebAddress = /^https?:\/\//i.test(text) && URL.canParse(text);
  return isWebAddress
    ? new URL(text).origin
    : refuse(`--origin takes an address such as https://halma.example.org, not ${quote(text)}`);
}

export const serveCommand: Command = defineCommand({
  name: "serve",
  describe: "Serve the web app, with live games",
  examples: [
    ["Play in the browser", "halma serve"],
    ["Play friends on a home network", "halma serve --host 0.0.0.0"],
    ["Behind a reverse proxy", "halma serve --origin https://halma.example.org --data rooms"],
  ],
  options: {
    port: wholeFlag("port", `By default ${DEFAULT_PORT}, or any free one if that is taken`, 0, 65_535),
    host: textFlag("host", `The address to listen on; by default ${DEFAULT_HOST}, this machine only`),
    data: textFlag("data", `The folder for live games; by default ${DEFAULT_FOLDER}, made when first needed`),
    origin: listFlag("The address at which a proxy, or a name of your own, leads to this server"),
    "max-rooms": wholeFlag("max-rooms", `Rooms kept at once; by default ${LIMITS.rooms.toLocaleString("en")}`),
    "max-away": wholeFlag(
      "max-away",
      `Seconds for which a player may be away before the others can claim the seat; by default ${DEFAULT_MAX_AWAY_SECONDS}`,
    ),
  },
  async handler({
    port,
    host = DEFAULT_HOST,
    data,
    origin = [],
    maxRooms = LIMITS.rooms,
    maxAway = DEFAULT_MAX_AWAY_SECONDS,
  }) {
    const origins = origin.map(originOf);
    const [{ createAppServer }, { Lobby }] = await Promise.all([
      import("@halma/server"),
      import("@halma/server/lobby"),
    ]);
    const lobby = new Lobby(data ?? DEFAULT_FOLDER, {
      maxRooms,
      maxAwayMilliseconds: 1000 * maxAway,
      onWarning: (text) => printNotice(`Warning: ${text}`),
    });
    if (data !== undefined) await attributeTo(data, () => lobby.open());
    else if (existsSync(DEFAULT_FOLDER))
      await attributeTo(DEFAULT_FOLDER, () => lobby.open()).catch((error) =>
        printNotice(`Warning: no live games for now. ${causeOf(error)}`),
      );
    const server = createAppServer({ files: fileURLToPath(new URL("../web", import.meta.url)), host, origins, lobby });
    try {
      await listen(server, port ?? DEFAULT_PORT, host).catch((error) =>
        port === undefined && codeOf(error) === "EADDRINUSE" ? listen(server, 0, host) : Promise.reject(error),
      );
    } catch (error) {
      refuse(`cannot listen on ${host}, port ${port ?? DEFAULT_PORT}: ${causeOf(error)}; try another --port or --host`);
    }
    const bound = (server.address() as AddressInfo).port;
    const own = addressOf(host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host, bound);
    const others = networkAddresses(host, bound).filter((address) => address !== own);
    print([`Halma is at ${own}`, ...others.map((address) => `On your network it is at ${address}`)].join("\n"));
    // All that was confirmed is on disk, so there is nothing to wait for. Exiting in order frees the folder.
    catchInterrupt().addEventListener("abort", () => process.exit());
  },
});

function listen(server: Server, port: number, host: string): Promise<unknown> {
  return once(server.listen(port, host), "listening");
}
