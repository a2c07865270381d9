// A UGI program that misbehaves as its first argument says. A second argument is a file for notes.
import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [fault, notes] = process.argv.slice(2);
const say = (line) => writeSync(1, `${line}\r\n`);
const note = (line) => notes && appendFileSync(notes, `${line}\n`);
let legal = [];

function flood(text) {
  const write = () => process.stdout.write(text.repeat(10_000), write);
  write();
}

const FAULTS = {
  none: () => say(`bestmove ${legal.at(-1)}`),
  crash() {
    writeSync(2, "Error: out of cheese\n");
    process.exit(3);
  },
  traceback() {
    writeSync(2, 'Traceback:\n  File "bot.py", line 7, in <module>\n    moves[999]\nIndexError: out of range\n');
    process.exit(1);
  },
  hang() {},
  mumble: () => say("thinking...bestmove a1-c3"),
  loop() {
    const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    note(`pid ${process.pid}\npid ${helper.pid}`);
    for (;;);
  },
  flood: () => flood("info string so much to say\n"),
  "endless-line": () => flood("x"),
  cheat: () => say("bestmove a1-h8"),
  pass: () => say("bestmove pass"),
  "resign-for-rival": () => say(`bestmove ${/^[a-d][1-4]-/.test(legal[0]) ? "B" : "A"}-resigns`),
  resign: () => say("bestmove resign"),
  slow: () => setTimeout(FAULTS.none, 150),
};

if (fault === "stillborn") FAULTS.crash();
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(" ");
  note(line);
  if (command === "ugi" && fault !== "mute") {
    say("option name LegalMoves type check default true\noption name Skill Level type spin default 1\nugiok");
  }
  if (command === "isready") say("readyok");
  if (command === "legalmoves") legal = words;
  if (command === "go") FAULTS[fault]();
}
