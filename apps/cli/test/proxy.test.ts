import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { findNginx } from "../../../tools/bootstrap/programs.mjs";
import { pathOf, scratch, textOf, until } from "./halma.js";
import { creation, serve } from "./room-client.js";

const NGINX = findNginx();
const ORIGIN = "https://example.org";

test.skipIf(!NGINX)("the manual's nginx configuration passes the app and its rooms", async () => {
  const server = await serve("--origin", ORIGIN);
  const location = /```nginx\n(.*?)```/s.exec(textOf(pathOf("../../../docs/hosting.md")))?.[1] ?? "";
  const folder = scratch();
  const socketPath = join(folder, "socket");
  const temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const site = `listen "unix:${socketPath}"; ${location.replace("7883", new URL(server.address).port)}`;
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; error_log stderr; events {}
    http { access_log off; ${temporaryPaths.join(" ")} server { ${site} } }`,
  );
  const nginx = spawn(NGINX ?? "", ["-p", folder, "-c", "nginx.conf"], { stdio: "ignore" });
  onTestFinished(() => void nginx.kill());
  await until(() => existsSync(join(folder, "pid")));

  const headers = { host: "example.org", origin: ORIGIN };
  const [response] = await once(get({ socketPath, path: `/halma/live.json?origin=${ORIGIN}`, headers }), "response");
  expect(await json(response)).toEqual({ hasRooms: true, isOriginAllowed: true, addresses: [] });

  const socket = new WebSocket("ws://example.org/halma/live", { headers, createConnection: () => connect(socketPath) });
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.send(JSON.stringify(creation()));
  for await (const [message] of on(socket, "message")) {
    const { type } = JSON.parse(String(message));
    if (type === "beat") continue;
    expect(type).toBe("created");
    break;
  }
});
