import { createHash } from "node:crypto";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { nameOfFile, openText, recordsOf } from "@halma/node/text-file";
import type { LoggedGame, StudySummary } from "@halma/tournament";
import { linesOfText, loggedGameOf, looksLikeLog, readLog } from "@halma/tournament/log";
import { MAX_STUDY_GAMES } from "@halma/tournament/settings";
import type { RunControl } from "../control.js";
import { withRunFolder } from "../folder/claim.js";
import type { RunResult } from "../run/execute.js";
import type { RunArgs } from "../run/options.js";
import { BUILD } from "../version.js";
import { StudyResults } from "./results.js";

async function* gamesIn(path: string, variant: Variant | undefined): AsyncGenerator<LoggedGame> {
  const text = await openText(path);
  let id = 0;
  if (looksLikeLog(text.head)) {
    for await (const { game } of readLog(linesOfText(text.chunks))) yield { ...game, id: id++ };
  } else {
    for await (const record of recordsOf(text, variant)) yield loggedGameOf(record, id++);
  }
}

/** Measures a file of records, or another run's log. Its games become this run's log, once all have been read. */
export async function measureFile(
  path: string,
  variant: Variant | undefined,
  args: RunArgs,
  { isInMemory, onGame, signal, notify }: RunControl,
): Promise<RunResult<StudySummary>> {
  const file = basename(nameOfFile(path));
  const results = new StudyResults({ file, digest: "" });
  const hash = createHash("sha256");
  async function* lines(): AsyncGenerator<string> {
    for await (const game of gamesIn(path, variant)) {
      if (signal?.aborted) return;
      if (game.id === MAX_STUDY_GAMES) refuse(`a study may have at most ${plural(MAX_STUDY_GAMES, "game")}`);
      await attributeTo(`game ${game.id + 1}`, () => results.study.add(game));
      onGame?.(game);
      const line = `${JSON.stringify(game)}\n`;
      hash.update(line);
      yield line;
    }
  }
  if (isInMemory) {
    await attributeTo(nameOfFile(path), () => writeFile(devNull, lines()));
    return { summary: results.study.summary() };
  }
  const scratch = mkdtempSync(join(tmpdir(), "halma-"));
  try {
    const draft = join(scratch, "games.jsonl");
    await attributeTo(nameOfFile(path), () => writeFile(draft, lines()));
    const settings = { file, digest: hash.digest("hex").slice(0, 16) };
    return await withRunFolder(
      args.out,
      { command: "stats", build: BUILD, settings, botFiles: {} },
      notify,
      async (folder) => {
        await folder.write("games.jsonl", createReadStream(draft, "utf8"));
        return { summary: await results.publish(folder, args), folder: folder.path };
      },
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
