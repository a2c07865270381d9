// How the course CSCI 561 builds and runs a submission: by the name of its main file.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { quote } from "@halma/core/errors";
import { Forfeit } from "@halma/tournament/play";

/** How one source file becomes a running program. */
export interface Program {
  readonly build?: readonly string[];
  readonly command: readonly string[];
}

export interface Recipe extends Program {
  /** Where the commands run, from the bot's folder. */
  readonly subfolder: string;
  /** Is run once after the build, and may leave `calibration.txt`. */
  readonly calibration?: Program;
  /** A file that must have another name in the copy. */
  readonly renamed?: readonly [from: string, to: string];
}

const MAX_NAMED_FILES = 3;
const SOURCE = /\.(py|java|cpp|cc|c|[cm]?js)$/i;
const MAIN_FILE = /(^|\/)homework\d*\.\w+$/i;
const CALIBRATION_FILE = /(^|\/)calibrate\d*\.\w+$/i;

function programOf(file: string): Program {
  const { base, name, ext } = posix.parse(file);
  const language = ext.toLowerCase();
  const source = base.startsWith("-") ? `./${base}` : base;
  if (language === ".py") return { command: [process.platform === "win32" ? "python" : "python3", source] };
  if (language.endsWith("js")) return { command: ["node", source] };
  if (language === ".java") return { build: ["javac", "-encoding", "UTF-8", source], command: ["java", name] };
  const compiler = language === ".c" ? ["gcc"] : ["g++", ...(name.endsWith("11") ? ["-std=c++11"] : [])];
  return { build: [...compiler, "-O2", "-pthread", "-o", `./${name}`, source, "-lm"], command: [`./${name}`] };
}

/** Java wants a file to have the name of its public class, which a download such as `Agent (1).java` has lost. */
function javaNameOf(dir: string, file: string): string {
  const name = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(readFileSync(join(dir, file), "utf8"))?.[1];
  return name ? posix.join(posix.dirname(file), `${name}.java`) : file;
}

/** Without a file of the course's name, a lone source file is the bot. */
export function recipeOfFiles(dir: string, files: readonly string[]): Recipe {
  const sources = files.filter((file) => SOURCE.test(file) && !CALIBRATION_FILE.test(file));
  const mains = sources.length === 1 ? sources : sources.filter((file) => MAIN_FILE.test(file));
  const depthOf = (file: string): number => file.split("/").length;
  const [main, rival] = mains.filter((file) => mains.every((other) => depthOf(file) <= depthOf(other)));
  if (!main) {
    const isFew = files.length > 0 && files.length <= MAX_NAMED_FILES;
    const held = isFew ? `, only ${files.map((file) => quote(file)).join(", ")}` : "";
    const missing = "has no homework.py, homework3.py, homework.java, homework.cpp or homework.c";
    throw new Forfeit("crash", missing, `${missing}${held}, and no cmd=`);
  }
  if (rival) {
    const detail = `has both ${main} and ${rival}, and no cmd= to choose between them`;
    throw new Forfeit("crash", "has several main files", detail);
  }
  const { dir: subfolder } = posix.parse(main);
  const calibrate = files.find(
    (file) => SOURCE.test(file) && CALIBRATION_FILE.test(file) && posix.parse(file).dir === subfolder,
  );
  const name = sources.length === 1 && /\.java$/i.test(main) ? javaNameOf(dir, main) : main;
  return {
    subfolder,
    renamed: [main, name],
    ...programOf(name),
    calibration: calibrate === undefined ? undefined : programOf(calibrate),
  };
}
