import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { causeOf, codeOf, refuse } from "../failure.js";
import { type Command, defineCommand, textFlag, wholeFlag } from "../flags.js";
import { print } from "../output.js";

const USUAL_PORT = 7883;

export const serveCommand: Command = defineCommand({
  command: "serve",
  describe: "Serve the web app",
  builder: (yargs) =>
    yargs
      .options({
        port: wholeFlag("port", `By default ${USUAL_PORT}, or any free one if that is taken`, 0, 65_535),
        host: textFlag("host", "The address to listen on; by default 127.0.0.1, this machine only"),
      })
      .example("$0 serve --port 8080", "Play in the browser"),
  async handler({ port, host = "127.0.0.1" }) {
    const { default: sirv } = await import("sirv");
    const server = createServer(sirv(fileURLToPath(new URL("../web", import.meta.url)), { etag: true }));
    try {
      await listen(server, port ?? USUAL_PORT, host).catch((error) =>
        port === undefined && codeOf(error) === "EADDRINUSE" ? listen(server, 0, host) : Promise.reject(error),
      );
    } catch (error) {
      refuse(`cannot listen on ${host}, port ${port ?? USUAL_PORT}: ${causeOf(error)}; try another --port or --host`);
    }
    const address = server.address() as AddressInfo;
    print(`Halma is at http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`);
  },
});

function listen(server: Server, port: number, host: string): Promise<unknown> {
  return once(server.listen(port, host), "listening");
}
