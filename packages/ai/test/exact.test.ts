// Analysis held to answers that are known: tables solved here, and vectors from independent programs.
import { readFileSync } from "node:fs";
import { type Analysis, analyse, createBot, review, solve } from "@halma/ai";
import { Retrograde, Tablebase } from "@halma/ai/tablebase";
import {
  createPosition,
  Game,
  legalMoves,
  type Move,
  type Position,
  parseVariant,
  play,
  seatName,
  squareName,
} from "@halma/core";
import { Board, listMoves } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { piecesEach, seatsOf, sideOf, winnersOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { formatPosition, parseMove } from "@halma/notation";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../core/test/arbitraries.js";
import { positionOf } from "./play.js";

interface Known {
  readonly variant: string;
  readonly position?: string;
  readonly winner: string | null;
  readonly plies: number | null;
  readonly keeps?: readonly string[];
}

const vectorsOf = (name: string): Known[] =>
  readFileSync(new URL(`vectors/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const endsOf = (move: Move | null) =>
  move?.kind === "move" ? `${squareName(move.from)}-${squareName(move.to)}` : move?.kind;

function solveVariant(name: string) {
  const tablebase: Tablebase = new Tablebase(name, (index) => entries[index]);
  const { rows, columns } = tablebase.placements;
  const entries = new Uint16Array(rows * columns);
  const retrograde = new Retrograde(tablebase.variant, entries, new Int32Array(rows));
  const everyRow = [...Array(rows).keys()];
  for (let plies = 0; everyRow.filter((row) => retrograde.solveRow(row, plies)).length > 0; ) plies++;
  const counts = { open: 0, wins: 0, losses: 0 };
  for (const row of everyRow) retrograde.countRow(row, counts);
  return { tablebase, counts };
}

/** Open positions with the pieces scattered, and `missing` or fewer of each seat's outside its goal. */
function scattered(name: string, count: number, missing = Number.POSITIVE_INFINITY, round = 1): Position[] {
  const variant = parseVariant(name);
  const { squares, goals } = topologyOf(variant);
  const random = new Random(11);
  const size = piecesEach(variant);
  const positions: Position[] = [];
  while (positions.length < count) {
    const arrived = goals.map((goal) => random.shuffled(goal).slice(Math.min(size, missing)));
    const free = random.shuffled(squares.filter((square) => !arrived.flat().includes(square)));
    const pieces = arrived.map((army) => [...army, ...free.splice(0, size - army.length)]);
    const position = unlessRefused(() =>
      createPosition(variant, { pieces, round, turn: random.below(variant.players) }),
    );
    if (position?.done.length === 0) positions.push(position);
  }
  return positions;
}

const SOLVED = vectorsOf("solved");

describe("a tablebase", () => {
  test.each(SOLVED.filter(({ variant, position }) => !position && variant.includes("size=4")))(
    "of $variant has the known counts and samples",
    ({ variant, ...known }) => {
      const { tablebase, counts } = solveVariant(variant);
      expect(known).toMatchObject(counts);
      for (const sample of SOLVED.filter((some) => some.variant === variant)) {
        const position = positionOf(variant, sample.position);
        const result = tablebase.resultOf(position);
        const found = result.winner === null ? [null, null] : [seatName(result.winner), result.plies];
        expect(found).toEqual([sample.winner, sample.plies]);
        const keeps = legalMoves(position).filter(
          (move) => tablebase.resultOf(play(position, move)).winner === result.winner,
        );
        if (sample.keeps) expect(keeps.map(endsOf).sort()).toEqual(sample.keeps.toSorted());
      }
    },
  );

  test.each([
    "8x8:size=4:camp=3:lock=hop:win=full",
    "8x8:size=4:camp=2-1:home-rule=forced-exit:directions=4",
    "8x8:size=5:camp=2:jump=long:home-rule=no-return",
    "star:camp=1",
  ])("of %s gives each position the result of its best move", (name) => {
    const { tablebase } = solveVariant(name);
    for (const position of scattered(name, 400)) {
      const worth = ({ winner, plies }: { winner: number | null; plies: number }, later: number): number =>
        winner === null ? 0 : (winner === position.turn ? 1 : -1) * (1000 - plies - later);
      const afterMoves = legalMoves(position).map((move) => {
        const next = play(position, move);
        return worth(next.places ? { winner: next.places.indexOf(1), plies: 0 } : tablebase.resultOf(next), 1);
      });
      expect(worth(tablebase.resultOf(position), 0), formatPosition(position)).toBe(Math.max(...afterMoves));
    }
  });
});

describe.each([
  "8x8:size=4:camp=2-1:win=full",
  "8x8:size=4:camp=3:directions=6:lock=hop",
  "8x8:size=5:camp=2:jump=long",
])("analysis of %s", (name) => {
  const { tablebase } = solveVariant(name);
  const positions = scattered(name, 60);

  function expectTrue(position: Position, { lines }: Analysis): void {
    for (const { moves, winChances, exact } of lines) {
      const { winner, plies } = tablebase.resultOf(play(position, moves[0]));
      expect(exact || Math.max(...winChances) < 1, formatPosition(position)).toBe(true);
      if (!exact || winChances.every((chance) => chance === 0)) continue;
      expect(winChances, formatPosition(position)).toEqual(winner === null ? [0.5, 0.5] : [1 - winner, winner]);
      if (winner !== null) expect(moves, formatPosition(position)).toHaveLength(plies + 1);
    }
  }

  test("claims nothing false, and keeps every win of up to four moves", async () => {
    for (const position of positions) {
      const analysis = await analyse(position, { nodes: 10_000, lines: 2 });
      expectTrue(position, analysis);
      const { winner, plies } = tablebase.resultOf(position);
      if (winner !== null && plies <= 7) expect(analysis.lines[0].exact, formatPosition(position)).toBe(true);
    }
  });

  test("knows every line from the table", async () => {
    for (const position of positions) {
      const analysis = await analyse(position, { nodes: 1, lines: 4, tablebase });
      expectTrue(position, analysis);
      const { winner } = tablebase.resultOf(play(position, analysis.lines[0].moves[0]));
      expect([analysis.lines.every(({ exact }) => exact), winner]).toEqual([true, tablebase.resultOf(position).winner]);
    }
  });
});

test("late endings get their winner and their length, with the longest defence first", async () => {
  for (const { variant, position: text, winner, plies } of vectorsOf("late-endings")) {
    const [line] = (await analyse(positionOf(variant, text), { nodes: 200_000 })).lines;
    expect([line.exact, line.finish && seatName(line.finish.seat), line.moves.length], text).toEqual([
      true,
      winner,
      plies,
    ]);
  }
});

/** By trying everything: whether a side comes first, or with `acceptsDraw` draws, within so many plies. */
function forces(board: Board, side: number, plies: number, acceptsDraw = false): boolean {
  const { variant } = board;
  const finisher = board.done.find(({ cause }) => cause === "finished");
  if (variant.playOn && finisher) return finisher.seat === side;
  if (board.isOver)
    return winnersOf(variant, board.places()).includes(side) || (acceptsDraw && board.places()?.[side] === 1);
  if (plies === 0) return false;
  function holdsAfter(move: number): boolean {
    const undo = board.make(move);
    const holds = forces(board, side, plies - 1, acceptsDraw);
    board.unmake(move, undo);
    return holds;
  }
  return sideOf(variant, board.turn) === side ? listMoves(board).some(holdsAfter) : listMoves(board).every(holdsAfter);
}

test.each([
  "3p:size=6:camp=2-1",
  "3p:size=6:camp=2:win=full:lock=off:jump=long",
  "3p:size=5:camp=2:play-on=on:home-rule=forced-exit",
  "3p:size=5:camp=2:home-limit=6:move-limit=7",
  "4p:size=6:camp=1:directions=4",
  "teams:size=5:camp=1",
  "8x8:size=6:camp=2-1:equal-turns=on:win=full",
  "8x8:size=5:camp=2-1:move-limit=7:home-limit=6",
])("in %s whatever is called exact holds against all replies", async (name) => {
  let claims = 0;
  for (const position of scattered(name, 80, 1, 5)) {
    for (const { moves, winChances, exact } of (await analyse(position, { nodes: 1500, lines: 2 })).lines) {
      const winner = winChances.indexOf(1);
      if (!exact || moves.length > 7 || winChances.every((chance) => chance === 0)) continue;
      const board = new Board(play(position, moves[0]));
      const holds =
        winner >= 0 ? forces(board, winner, moves.length - 1) : [0, 1].every((side) => forces(board, side, 7, true));
      expect(holds, formatPosition(position)).toBe(true);
      claims++;
    }
  }
  expect(claims).toBeGreaterThan(5);
});

test.each([
  "8x8",
  "8x8:move-limit=18",
  "8x8:home-limit=14:equal-turns=on",
  "star:players=3",
  "star:players=6",
  "4p:size=10",
  "teams:size=10",
])("in a game of %s the lines are in the order of what they show", async (name) => {
  const bot = createBot("search", { level: 4 });
  for (
    let position = positionOf(name), ply = 0;
    !position.places && ply < 400;
    position = play(position, bot(position))
  ) {
    if (ply++ % 5 > 0) continue;
    const { lines } = await analyse(position, { nodes: 500, lines: 3 });
    const shown = lines.map(({ winChances, lead }) => [winChances[position.turn], lead]);
    expect(shown).toEqual(shown.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]));
  }
});

describe("positions that analysis once got wrong", () => {
  const firstLine = async (variant: string, text: string) =>
    (await analyse(positionOf(variant, text), { nodes: 30_000 })).lines[0];

  test.each([
    ["8x8", "4AAA1/5AAA/6A1/2B1A2A/B2A4/1B6/BBBB4/BB1B4 A 30", 3],
    ["8x8:size=4:camp=2-1:directions=6:win=full:lock=off", "1A2/2AB/BA2/B3 A 6", 4],
    [
      "4p",
      "DDD9AAAA/D1DD8AAAA/1DD11AA/1DD1DD8AA/16/3D11A/2C13/4C1C5B1B1/5C10/9B1B4/16/1C5B2B5/C1C9B3/C2C6C3BB/1CC9B2B/C11B2B A 47",
      2,
    ],
  ])("A's finish is proved in %s", async (variant, text, moves) => {
    expect(await firstLine(variant, text)).toMatchObject({ finish: { seat: 0, moves }, exact: true });
  });

  test("a win in one is in the very first report", async () => {
    const text =
      "A/AA/AAA/AAA1/FFFF3A3BB/FFF4B1BBB/FF9/EF5BBB/5D1C1/1E3DBD2/EE7CC/EEE2D1CCCC1/EEE6CCC1/1DD1/DDD/D1/1 A 38";
    const reports: Analysis[] = [];
    await analyse(positionOf("star:players=6", text), {
      nodes: 3000,
      lines: 3,
      onUpdate: (report) => reports.push(report),
    });
    expect(reports[0].lines[0].finish).toEqual({ seat: 0, moves: 1 });
  });

  test("a block that wins by the move limit is found, and is no blunder", async () => {
    const { moves, winChances } = await firstLine("8x8:move-limit=25", "4AAAA/5AAA/6AA/6A1/7B/BB6/BBB5/BBBB4 B 19");
    expect([endsOf(moves[0]), winChances[1] >= 0.99]).toEqual(["h4-h5", true]);
    const game = new Game(positionOf("8x8:move-limit=20", "4AAAA/5AAA/6AA/6AB/8/BB6/BBB5/BBBB4 B 19"));
    game.play(parseMove("b3-a4", game.position));
    expect((await review(game.mainLine())).moves).toMatchObject([{ mark: null, winChances: [0, 1] }]);
  });

  test("a draw comes before a loss", async () => {
    const line = await firstLine("8x8:size=4:camp=3:home-limit=3:equal-turns=on", "1BAA/4/4/A1BB B 3");
    expect(line).toMatchObject({ winChances: [0.5, 0.5], exact: true });
  });

  test("six seats' chances hold steady as the search goes on", async () => {
    const text =
      "1/2/2D/D3/2C1D1D1D3E/1C1A1D3E2/2CDFC2ECE/EA1CCB3E/C1FEACA1F/2FB1EBDED/B1FB1E1FBF1/1B3ABF1FF1/2BBAA7/D1A1/AA1/C1/1 A 12";
    const position = positionOf("star:players=6", text);
    const chances: (readonly number[])[] = [];
    await analyse(position, {
      nodes: 15_000,
      onUpdate: ({ nodes, lines }) => nodes > 300 && chances.push(lines[0].winChances),
    });
    const steps = chances
      .slice(1)
      .flatMap((now, index) => seatsOf(position.variant).map((seat) => Math.abs(now[seat] - chances[index][seat])));
    expect([steps.length > 20, Math.max(...steps) < 0.08]).toEqual([true, true]);
  });

  test("a way home that breaks a limit says so", async () => {
    const { breaks } = await solve(positionOf("8x8:players=1:home-limit=9"), { nodes: 5000 });
    expect(breaks).toBe("home-limit");
  });
});
