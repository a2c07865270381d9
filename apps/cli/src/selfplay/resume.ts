import { existsSync } from "node:fs";
import { refuse } from "../failure.js";
import { linesOf } from "../folder/log-file.js";

/** What a file of positions holds already. */
export interface Written {
  readonly games: number;
  /** Where its last whole game ends. */
  readonly length: number;
}

const LINE_START = /^\{"game":(\d+),"ply":(\d+),"plies":(\d+),.*\}$/;

function refuseLine(number: number): never {
  refuse(`line ${number} is damaged or out of order; delete it and all that follows, or choose another --out`);
}

/** Finds a file's whole games, which must have these settings. */
export async function readWritten(path: string, settings: object): Promise<Written> {
  const firstLine = `{"game":0,"ply":0,"plies":0,${JSON.stringify(settings).slice(1, -1)},`;
  const isOwn = (text: string): boolean =>
    firstLine.startsWith(text.replace(/"plies":\d+/, '"plies":0').slice(0, firstLine.length));
  let written: Written = { games: 0, length: 0 };
  if (!existsSync(path)) return written;
  let ply = 0;
  let number = 0;
  let torn: number | undefined;
  for await (const line of linesOf(path)) {
    const text = line.text.trim();
    number++;
    if (text === "") continue;
    if (torn) refuseLine(torn);
    if (written.games === 0 && ply === 0 && !isOwn(text))
      refuse("it was not written with these settings; give the same ones, or choose another --out");
    const [game, linePly, plies] = LINE_START.exec(text)?.slice(1).map(Number) ?? [];
    const start = `{"game":${written.games},"ply":${ply},`;
    // Only the beginning of the next line can have been left by an interruption.
    if (game === undefined && !start.startsWith(text.slice(0, start.length))) refuseLine(number);
    if (game === undefined) torn = number;
    else if (game !== written.games || linePly !== ply) refuseLine(number);
    else if (ply + 1 < plies) ply++;
    else {
      written = { games: game + 1, length: line.end };
      ply = 0;
    }
  }
  return written;
}
