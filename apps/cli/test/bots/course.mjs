// A course bot that steps forward. Its folder's `fault` file, if there is one, says how it goes wrong.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";

const fault = existsSync("fault") ? readFileSync("fault", "utf8") : "";
const [, colour, seconds, ...rows] = readFileSync("input.txt", "utf8").trim().split("\n");
appendFileSync("playdata.txt", "x");
console.error(`move ${readFileSync("playdata.txt", "utf8").length} with ${seconds}`);

if (fault === "crash") throw new Error(`no luck in ${import.meta.filename}`);
if (fault === "white" && colour === "WHITE") process.exit(3);
if (fault === "late" && readFileSync("playdata.txt", "utf8").length === 8) process.exit(4);
if (fault === "hang") await new Promise((resolve) => setTimeout(resolve, 600_000));
if (fault === "chatter") console.error("y".repeat(50_000));

const step = colour === "BLACK" ? 1 : -1;
const moves = rows.flatMap((row, y) =>
  [...row].flatMap((piece, x) =>
    piece === colour[0] && rows[y + step]?.[x] === "." ? `E ${x},${y} ${x},${y + step}` : [],
  ),
);
const wrong = { illegal: "J 0,0 0,2", unlettered: "4,1 5,2" };
if (fault !== "silent") writeFileSync("output.txt", wrong[fault] ?? `${moves[0]}\r\n`);
