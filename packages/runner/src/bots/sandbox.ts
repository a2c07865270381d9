// Other people's code runs under bubblewrap: it sees its private copy and the runtimes, and nothing else of the machine.
import { execFile } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { refuse } from "@halma/node/failure";
import which from "which";
import type { PrivateCopy } from "./private-copy.js";
import { CAN_MEASURE, MAX_WRITTEN_MEGABYTES } from "./usage.js";

/** What one bot is given. It is plain data, so that it can go to the threads. */
export interface Sandbox {
  /** Bubblewrap, with the arguments that show the machine's files. */
  readonly command: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** In megabytes. */
  readonly memory: number;
}

/** Where a bot finds its private copy. */
export const BOT_FOLDER = "/bot";

/** Not all of /usr, since containers keep people's work in /usr/src. */
const SYSTEM_PATHS = [
  ...["bin", "sbin", "lib", "lib64", "libexec", "include", "share"].map((name) => `/usr/${name}`),
  ...["bin", "lib", "lib64", "include"].map((name) => `/usr/local/${name}`),
  ...["/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"],
];
/** The parts of an installation, such as pyenv's, conda's or a JDK, that its programs need. */
const RUNTIME_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|.+-linux-gnu)$/;
/** Java and Node size their heaps by the machine, unless they are told. The rest is for their own needs. */
const HEAP_SHARE = 0.7;

/** A program on the PATH may be a shim, as with pyenv or nvm, so it is asked where it lives: itself, and then what it needs. */
const QUESTIONS: readonly { name: RegExp; args: string[]; read(answer: string): string[] }[] = [
  {
    name: /^(python|pypy)[\d.]*$/,
    args: ["-I", "-c", "import sys; print(sys.executable); print(sys.base_prefix + '/bin/python')"],
    read: (answer) => answer.trim().split("\n"),
  },
  { name: /^node$/, args: ["-p", "process.execPath"], read: (answer) => [answer.trim()] },
];
/** A script or a makefile may call any of these. */
const USUAL_PROGRAMS = ["python3", "node", "java", "javac", "g++", "gcc"];

const run = promisify(execFile);
const installations = new Map<string, Promise<string[]>>();

async function findInstallation(program: string): Promise<string[]> {
  const path = await which(program, { nothrow: true });
  if (!path) return [];
  const question = QUESTIONS.find(({ name }) => name.test(basename(program)));
  const answer = await (question && run(path, question.args, { cwd: "/" }).catch(() => undefined));
  const paths = question && answer ? question.read(answer.stdout) : [realpathSync(path)];
  return [...paths, realpathSync(paths[0])];
}

/** The program's path, and then others in the installations that it needs. Nothing if it is not installed. */
export function installationOf(program: string): Promise<string[]> {
  const found = installations.get(program) ?? findInstallation(program);
  installations.set(program, found);
  return found;
}

/** A program in `~/bin` is no installation, and brings nothing else with it. */
function partsOf(program: string): string[] {
  const root = dirname(dirname(program));
  if (["/", "/usr", "/usr/local"].includes(root)) return [];
  const isInstallation = basename(dirname(program)) === "bin" && ![homedir(), join(homedir(), ".local")].includes(root);
  if (!isInstallation) return [program];
  return readdirSync(root).flatMap((name) => (RUNTIME_PARTS.test(name) ? join(root, name) : []));
}

function mountsOf(paths: readonly string[]): string[] {
  const all = [...new Set([...SYSTEM_PATHS, ...paths])].filter((path) => existsSync(path));
  const isInside = (path: string): boolean => all.some((other) => path.startsWith(`${other}/`));
  return all.flatMap((path) => {
    if (isInside(path)) return [];
    const isSystemLink = SYSTEM_PATHS.includes(path) && lstatSync(path).isSymbolicLink();
    return isSystemLink ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
  });
}

const ISOLATION = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session"];
const OWN_FILES = ["--as-pid-1", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"];

async function findObstacle(): Promise<string | undefined> {
  if (process.platform !== "linux") return "it needs Linux. Use a virtual machine, or on Windows WSL 2";
  if (!CAN_MEASURE) return "this kernel does not list a process's children in /proc. Use another machine";
  const bwrap = await which("bwrap", { nothrow: true });
  if (!bwrap) return "bubblewrap is not installed. Install it, as with `apt-get install bubblewrap`";
  return run(bwrap, [...ISOLATION, ...mountsOf([]), ...OWN_FILES, "/bin/sh", "-c", ":"]).then(
    () => undefined,
    ({ stderr = "" }) =>
      `bubblewrap cannot start (${stderr.trim().split("\n")[0]}). Allow user namespaces, or leave the container`,
  );
}

let obstacle: Promise<string | undefined> | undefined;

export async function checkSandbox(): Promise<void> {
  obstacle ??= findObstacle();
  const cause = await obstacle;
  if (cause)
    refuse(
      `other people's bots run in a sandbox, but ${cause}. Or pass --no-sandbox, to run them with your own rights`,
    );
}

/** For a bot that starts these programs, and may read these files besides its own. */
export async function sandboxFor(
  programs: readonly string[],
  files: readonly string[],
  memory: number,
): Promise<Sandbox> {
  await checkSandbox();
  const found = await Promise.all([...programs, ...USUAL_PROGRAMS].map(installationOf));
  const settings = readdirSync("/etc").flatMap((name) => (/^java|^python/.test(name) ? `/etc/${name}` : []));
  // The system's folders come last, or their Python would hide one that was installed elsewhere.
  const system = ["/usr/local/bin", "/usr/bin", "/bin"];
  const folders = found.flatMap(([path]) => (path && !system.includes(dirname(path)) ? dirname(path) : []));
  const heap = Math.floor(HEAP_SHARE * memory);
  return {
    command: [
      await which("bwrap"),
      ...ISOLATION,
      ...mountsOf([...settings, ...found.flat().flatMap(partsOf), ...files]),
    ],
    env: {
      PATH: [...new Set([...folders, ...system])].join(":"),
      HOME: "/tmp",
      LANG: "C.UTF-8",
      JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memory}m -XX:MaxRAMPercentage=${100 * HEAP_SHARE} -XX:-UsePerfData`,
      NODE_OPTIONS: `--max-old-space-size=${heap}`,
    },
    memory,
  };
}

/** Java says that it has read its variable. */
export const SANDBOX_NOISE: RegExp = /^Picked up JAVA_TOOL_OPTIONS: .*\n/gm;

/**
 * The command that runs a bot in its sandbox. The shell in there is the first process, so everything ends with it. It
 * writes to the descriptor `started` before the bot runs, by which a failed start is known to be the machine's fault.
 */
export function confined(command: readonly string[], sandbox: Sandbox, copy: PrivateCopy, started: number): string[] {
  // These only stop a runaway between two measurements. Runtimes reserve far more memory than they use.
  const limits = `ulimit -c 0; ulimit -f ${2048 * (MAX_WRITTEN_MEGABYTES + 1)}; ulimit -d ${1024 * (2 * sandbox.memory + 4096)}`;
  const [bwrap, ...shown] = sandbox.command;
  return [
    ...[bwrap, ...OWN_FILES, "--bind", copy.temporary, "/tmp", "--bind", copy.temporary, "/dev/shm"],
    ...[...shown, "--bind", copy.folder, BOT_FOLDER, "--chdir", BOT_FOLDER],
    ...["--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"],
    ...["/bin/sh", "-c", `${limits}; echo >&${started}; exec ${started}>&-; "$@"; exit $?`, "sh", ...command],
  ];
}
