import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { plural } from "@halma/core/errors";
import { causeOf, isSystemError, refuse } from "@halma/node/failure";
import { SITE_MARK, Site } from "@halma/report/html";
import { isReplaced, openingCaveats, summarise, type Tally } from "@halma/tournament/results";
import type { Notify } from "../control.js";
import { readBotLog, readLogFile } from "../folder/logs.js";
import { boardScript, type RunFolder } from "../folder/run-folder.js";

const MAX_SITE_GAMES = 200_000;
const SITE_FOLDERS = ["bots", "games"];
const SITE_FILES = ["game.html", "index.html", "halma-board.js", "halma-site.css"];

/** Other files, such as `.git` or `CNAME`, are left alone. */
function checkOverwritable(out: string): void {
  const marked = join(out, "game.html");
  if (existsSync(marked) && readFileSync(marked, "utf8").includes(SITE_MARK)) return;
  const taken = [...SITE_FILES, ...SITE_FOLDERS].find((name) => existsSync(join(out, name)));
  if (taken) refuse(`it has ${taken}, which is not from a site of halma's; choose another --site`);
}

/** Writes a tournament's site. An earlier one stays whole until all the new pages are there to take its place. */
export async function writeSite(
  folder: RunFolder,
  tally: Tally,
  out: string,
  title: string,
  notify: Notify,
): Promise<void> {
  if (tally.games > MAX_SITE_GAMES) refuse(`a site may have at most ${plural(MAX_SITE_GAMES, "game")}`);
  if (existsSync(out) && join(realpathSync(dirname(folder.logPath)), sep).startsWith(join(realpathSync(out), sep)))
    refuse("it holds the run, whose private files would be published with the site; choose another --site");
  checkOverwritable(out);
  const draft = join(out, ".halma-draft");
  rmSync(draft, { recursive: true, force: true });
  for (const name of SITE_FOLDERS) mkdirSync(join(draft, name), { recursive: true });
  try {
    await writePages(folder, tally, draft, title, notify);
    // The first file marks the folder as a site.
    for (const name of [...SITE_FILES, ...SITE_FOLDERS]) {
      if (SITE_FOLDERS.includes(name) && existsSync(join(out, name)))
        renameSync(join(out, name), join(draft, `old-${name}`));
      renameSync(join(draft, name), join(out, name));
    }
  } catch (error) {
    throw isSystemError(error) ? new Error(`cannot write ${out}: ${causeOf(error)}`) : error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

async function writePages(folder: RunFolder, tally: Tally, out: string, title: string, notify: Notify): Promise<void> {
  const names = tally.engines.map(({ name }) => name);
  const site = new Site(title, names);
  const write = ([path, content]: readonly [string, string]): void => writeFileSync(join(out, path), content);
  write(site.gamePage());
  write(["halma-board.js", boardScript()]);
  // The run may still be going, and the pages must agree with the tally.
  let left = tally.games;
  for await (const { game } of readLogFile(folder.logPath)) {
    if (left === 0) break;
    const line = isReplaced(game, tally.settings) ? undefined : site.addGame(game);
    if (!line) continue;
    appendFileSync(join(out, line[0]), line[1]);
    left--;
  }
  for await (const { game, seat, name, ms } of readBotLog(folder.botLogPath, notify))
    site.addTimes(game, seat, name, ms);
  for (const file of site.files(summarise(tally), openingCaveats(tally))) write(file);
}
