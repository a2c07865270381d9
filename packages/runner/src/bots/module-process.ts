// The process in which a bot's module runs.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { goalOf, legalMoves, squareName } from "@halma/core";
import { Random } from "@halma/core/random";
import { formatMove } from "@halma/notation";
import type { BotModule } from "@halma/tournament";
import type { ModuleAnswer, ModuleRequest } from "./module-bot.js";

// Taken off, so that a module that can also run as a script sees no arguments.
const [path] = process.argv.splice(2);
const url = pathToFileURL(path).href;

function faultOf(error: unknown): ModuleAnswer {
  const frame = error instanceof Error ? error.stack?.split("\n").find((line) => line.includes(url)) : undefined;
  const line = frame && /:(\d+)(:\d+\)?)?$/.exec(frame)?.[1];
  const place = line ? `, on line ${line}` : error instanceof SyntaxError ? "; node --check shows where" : "";
  return { fault: "threw", detail: `threw ${String(error)}${place}` };
}

/** A runner that is stopped just as it starts this process cannot end it, so it ends itself when nobody listens. */
function reply(answer: ModuleAnswer): void {
  process.send?.(answer, (error: Error | null) => error && process.exit(1));
}

async function execute(bot: BotModule, request: ModuleRequest): Promise<ModuleAnswer> {
  if ("seed" in request) {
    const random = new Random(request.seed);
    Math.random = () => random.fraction();
    await bot.newGame?.();
    return { text: "" };
  }
  const { position } = request.turn;
  const goal = goalOf(position.variant, position.turn).map(squareName);
  const answer: unknown = await bot.default({
    ...request.turn,
    goal,
    legalMoves: legalMoves(position).map(formatMove),
  });
  return { text: typeof answer === "string" ? answer : inspect(answer) };
}

async function load(): Promise<ModuleAnswer> {
  if (!existsSync(path)) return { fault: "missing", detail: `has no file at ${path}` };
  if (!/\.[cm]?[jt]s$/.test(path)) return { fault: "foreign" };
  const bot: BotModule = await import(url);
  if (typeof bot.default !== "function") return { fault: "no-default" };
  process.on("message", async (request: ModuleRequest) => reply(await execute(bot, request).catch(faultOf)));
  return { text: "" };
}

process.on("uncaughtException", (error) => reply(faultOf(error)));
reply(await load().catch(faultOf));
