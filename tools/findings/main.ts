// Plays the studies behind docs/findings.md, and rewrites its commands, tables and plot. The words are left alone.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { figureSvg } from "@halma/report/html";
import { winsBySeat } from "@halma/report/plots";
import { parseLoggedGame, type StudySummary } from "@halma/tournament";
import { halma } from "../bench/programs.js";
import { ENGINES, type Inquiry, PLOTTED, type Row, TABLES, type Table } from "./questions.js";

const { values } = parseArgs({
  options: {
    // The runs stay there, so that an interrupted regeneration goes on. Delete them when the engine has changed.
    runs: { type: "string", default: join("halma-runs", "findings") },
    docs: { type: "string", default: fileURLToPath(new URL("../../docs", import.meta.url)) },
    // A few short games each, which shows that it works and answers nothing.
    quick: { type: "boolean" },
    // The names of the tables to rewrite, if not all.
    only: { type: "string", multiple: true },
  },
});

function commandsOf({ flags, games, rival, engines = ENGINES }: Inquiry): { engine: string; command: string }[] {
  return engines.map((engine, strength) => ({
    engine,
    command: `stats ${flags} --engine ${engine}${rival ? ` --engine ${rival}` : ""} --games ${games[strength]}`,
  }));
}

async function play(inquiry: Inquiry): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [strength, { engine, command }] of commandsOf(inquiry).entries()) {
    const out = join(values.runs, `${inquiry.name}-${strength}`);
    console.error(`halma ${command}`);
    const words = (values.quick ? command.replace(/\d+$/, "1 --max-rounds 6 --concurrency 1") : command).split(" ");
    const { variants } = (await halma<StudySummary>(...words, "--out", out)).value;
    const log = readFileSync(join(out, "games.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map(parseLoggedGame)
      .sort((a, b) => a.id - b.id);
    const gamesOf = (index: number) => log.filter(({ id }) => id % variants.length === index);
    rows.push(
      ...variants.map((summary, index) => ({ engine, summary, games: gamesOf(index), firstVariantGames: gamesOf(0) })),
    );
  }
  return rows;
}

const played = new Map<Inquiry, Row[]>();
const shown = new Set<Inquiry>();

function markdownOf({ inquiries, only, columns }: Table): string {
  const commands = inquiries
    .filter((inquiry) => !shown.has(inquiry))
    .flatMap(commandsOf)
    .map(({ command }) => `halma ${command}`);
  for (const inquiry of inquiries) shown.add(inquiry);
  const rows = inquiries
    .flatMap((inquiry) => played.get(inquiry) ?? [])
    .filter(({ summary }) => only?.test(summary.variant) ?? true);
  const cells = (row: Row): string[] => [
    `\`${row.engine}\``,
    `\`${row.summary.variant}\``,
    ...Object.values(columns).map((text) => text(row.summary, row)),
  ];
  const header = ["Engine", "Variant", ...Object.keys(columns)];
  const line = (row: readonly string[]): string => `| ${row.join(" | ")} |`;
  const table = [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(cells).map(line)];
  return [...(commands.length > 0 ? ["```sh", ...commands, "```", ""] : []), ...table].join("\n");
}

const wanted = values.only ?? Object.keys(TABLES);
for (const inquiry of new Set(wanted.flatMap((name) => TABLES[name].inquiries)))
  played.set(inquiry, await play(inquiry));

const page = join(values.docs, "findings.md");
const filled = readFileSync(page, "utf8").replace(/<!-- (\w+) -->.*?<!-- end -->/gs, (old, name) => {
  const markdown = markdownOf(TABLES[name]);
  return wanted.includes(name) ? `<!-- ${name} -->\n${markdown}\n<!-- end -->` : old;
});
writeFileSync(page, filled);

const plotted = played.get(PLOTTED) ?? [];
const labels = new Map(
  plotted.map(({ engine, summary }) => [
    summary,
    `${summary.variant.includes("handicap") ? "A and C wait" : "Traditional rules"}: ${engine}`,
  ]),
);
if (plotted.length > 0)
  writeFileSync(
    join(values.docs, "findings.svg"),
    figureSvg(winsBySeat([...labels.keys()], (summary) => labels.get(summary) ?? "")),
  );
console.error(`Rewrote the figures in ${page}. Check that its words still hold.`);
