// Gathers what the workspaces have built into dist/, the content of the installable package.
import { chmodSync, cpSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { root } from "../bootstrap/processes.mjs";
import { buildLibrary } from "./library.mjs";

/**
 * @param {string} from
 * @param {string} to
 */
const copy = (from, to) => cpSync(join(root, from), join(root, "dist", to), { recursive: true });

rmSync(join(root, "dist"), { recursive: true, force: true });
await buildLibrary();
copy("packages/board/dist", "embed");
copy("apps/web/dist", "web");
// The app's snippet builder offers these files for download.
copy("packages/board/dist", "web/embed");
copy("apps/cli/dist", "cli");
copy("packages/tournament/books", "books");

const command = join(root, "dist/cli/halma.js");
chmodSync(command, 0o755);
utimesSync(command, new Date(), new Date());
