import { once } from "node:events";
import { type Analysis, evaluate, type Limits } from "@halma/ai";
import { Analyser, DEFAULT_HASH, type Knowledge, MAX_HASH, MAX_THREADS } from "@halma/ai/analysis";
import { limitsForClock } from "@halma/ai/bots";
import { legalMoves, type Position, parseVariant, play, type Square, squareName, startPosition } from "@halma/core";
import { messageOf, quote, suggest } from "@halma/core/errors";
import { PACKED_PASS, type PackedMove, packMove } from "@halma/core/movegen";
import { MAX_SEATS, outcomeOf, sideOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { refuse } from "@halma/node/failure";
import { formatMove, formatPosition, parseMove, parsePosition } from "@halma/notation";
import { readMoves } from "@halma/notation/reading";
import { checkKnowledge, type EngineFiles, helpersFor, readKnowledge } from "@halma/runner/engine-files";
import { VERSION } from "@halma/runner/version";
import pLimit from "p-limit";

export interface GoRequest {
  readonly limits: Limits;
  /** The answer waits for `stop`, however soon the search is done. */
  readonly isInfinite: boolean;
  /** Those of `searchmoves`. */
  readonly moves?: readonly PackedMove[];
}

const NUMERIC = new RegExp(`^(movetime|depth|nodes|movestogo|p[1-${MAX_SEATS}](time|inc))$`);

/** Reads the words after `go`. With no limit at all, the engine takes its default time. */
function readGo(words: readonly string[], position: Position): GoRequest {
  const start = words.indexOf("searchmoves");
  if (start < 0) return readLimits(words, position);
  const limit = words.findIndex((word, index) => index > start && (word === "infinite" || NUMERIC.test(word)));
  const texts = words.slice(start + 1, limit < 0 ? undefined : limit);
  if (texts.length === 0) refuse("searchmoves needs at least one move");
  const moves = texts.map((text) => {
    const move = parseMove(text, position);
    if (move.kind === "move") return packMove(move.from, move.to);
    return move.kind === "pass" ? PACKED_PASS : refuse(`${quote(text)} is no move to search`);
  });
  return { ...readLimits(words.toSpliced(start, texts.length + 1), position), moves };
}

function readLimits(words: readonly string[], position: Position): GoRequest {
  if (words.includes("infinite")) return { limits: { movetime: Number.POSITIVE_INFINITY }, isInfinite: true };
  const values = new Map<string, number>();
  for (let index = 0; index < words.length; index += 2) {
    const [name, value = ""] = words.slice(index, index + 2);
    if (!NUMERIC.test(name)) refuse(`go does not take ${quote(name)}`);
    if (!/^-?\d+(\.\d+)?$/.test(value)) refuse(`go ${name} needs a number, not ${quote(value)}`);
    // A clock that has run out, or a limit of nothing, still gets a move.
    values.set(name, Math.max(name.endsWith("inc") ? 0 : 1, Number(value)));
  }
  const { variant, turn } = position;
  // Partners may have a clock each, or share their side's.
  const clock = `p${1 + (values.has(`p${turn + 1}time`) ? turn : sideOf(variant, turn))}`;
  const remaining = values.get(`${clock}time`);
  const allotted = remaining && limitsForClock(position, remaining, values.get(`${clock}inc`) ?? 0).movetime;
  const times = [values.get("movetime"), allotted].filter((time) => time !== undefined);
  const movetime = times.length > 0 ? Math.min(...times) : undefined;
  return { limits: { movetime, depth: values.get("depth"), nodes: values.get("nodes") }, isInfinite: false };
}

const COMMANDS = ["ugi", "isready", "uginewgame", "setoption", "position", "go", "stop", "query", "quit"];
const QUERIES = ["p1turn", "gameover", "result", "places", "legalmoves", "fen", "eval", "squares", "pieces", "goals"];

const squaresBySeat = (lists: readonly (readonly Square[])[]): string =>
  lists.map((squares) => squares.map(squareName).join(",") || "none").join(" ");

/** The options that take a number. */
const SPINS = {
  MultiPV: { initial: 1, min: 1, max: 20 },
  Seed: { initial: 1, min: 0, max: 2 ** 31 - 1 },
  Threads: { initial: 1, min: 1, max: MAX_THREADS },
  Hash: { initial: DEFAULT_HASH, min: 1, max: MAX_HASH },
};

type Spin = keyof typeof SPINS;

const SPIN_NAMES = Object.keys(SPINS) as Spin[];
/** In a shorter search nobody could read the lines on the way, and writing them would take from its time. */
const MIN_REPORTED_MOVETIME = 100;

/** The engine's side of the Universal Game Interface. A bad line gets an `info string` and changes nothing. */
export class UgiServer {
  private position: Position;
  private readonly knowledge: Knowledge;
  private readonly spins = Object.fromEntries(SPIN_NAMES.map((name) => [name, SPINS[name].initial])) as Record<
    Spin,
    number
  >;
  private analyser: Analyser;
  /** Commands wait their turn behind a search; only `isready`, `stop` and `quit` overtake it. */
  private readonly enqueue = pLimit(1);
  private readonly searches = new Map<AbortController, { isInfinite: boolean }>();

  constructor(
    private readonly send: (line: string) => void,
    private readonly files: EngineFiles,
  ) {
    this.knowledge = readKnowledge(files);
    const variant = this.knowledge.tablebase?.variant ?? parseVariant(this.knowledge.network?.variants[0]);
    checkKnowledge(files, this.knowledge, variant);
    this.position = startPosition(variant);
    this.analyser = this.createAnalyser();
  }

  /** Returns false after `quit`. */
  receive(line: string): boolean {
    const [word, ...words] = line.trim().split(/\s+/);
    const command = word.toLowerCase();
    if (command === "stop" || command === "quit") {
      for (const search of this.searches.keys()) search.abort();
    } else if (command === "isready" && this.searches.size > 0) {
      setImmediate(() => this.send("readyok"));
    } else if (command !== "") {
      const search = new AbortController();
      if (command === "go") this.searches.set(search, { isInfinite: words.includes("infinite") });
      this.enqueue(async () => {
        await this.execute(command, words, search.signal).catch((error) =>
          this.send(`info string error: ${messageOf(error)}`),
        );
        this.searches.delete(search);
      });
    }
    return command !== "quit";
  }

  /** At the end of the input, a search with a limit may finish, but nobody is left to stop one without. */
  end(): Promise<void> {
    for (const [search, { isInfinite }] of this.searches) if (isInfinite) search.abort();
    return this.enqueue(() => {});
  }

  private async execute(command: string, words: readonly string[], signal: AbortSignal): Promise<void> {
    if (command === "ugi") this.introduce();
    else if (command === "isready") this.getReady();
    else if (command === "uginewgame") this.newGame(startPosition(this.position.variant));
    else if (command === "setoption") this.setOption(words.join(" "));
    else if (command === "position") this.position = this.readPosition(words);
    else if (command === "query") this.send(`response ${this.answer(words.join(" "))}`.trimEnd());
    else if (command === "go") await this.go(words, signal);
    else refuse(`there is no command ${quote(command)}; ${suggest(command, COMMANDS)}`);
  }

  private introduce(): void {
    this.send(`id name Halma ${VERSION}`);
    this.send("id author the Halma authors");
    this.send(`option name Variant type string default ${this.position.variant.name}`);
    for (const [name, { initial, min, max }] of Object.entries(SPINS))
      this.send(`option name ${name} type spin default ${initial} min ${min} max ${max}`);
    this.send("ugiok");
  }

  private getReady(): void {
    this.analyser.prepare(this.position.variant);
    this.send("readyok");
  }

  private newGame(position: Position): void {
    this.position = position;
    this.analyser.newGame(this.spins.Seed);
  }

  private createAnalyser(): Analyser {
    const { Seed, Threads, Hash } = this.spins;
    return new Analyser(Seed, { ...this.knowledge, hash: Hash, helpers: helpersFor(Threads) });
  }

  private setOption(text: string): void {
    const [, name, value] = /^name (.+?) value (.*)$/i.exec(text) ?? refuse("setoption takes: name NAME value VALUE");
    if (name.toLowerCase() === "variant") {
      const variant = parseVariant(value);
      checkKnowledge(this.files, this.knowledge, variant);
      this.newGame(startPosition(variant));
      return;
    }
    const spin =
      SPIN_NAMES.find((some) => some.toLowerCase() === name.toLowerCase()) ??
      refuse(`there is no option ${quote(name)}; ${suggest(name, ["Variant", ...SPIN_NAMES])}`);
    const { min, max } = SPINS[spin];
    if (!/^\d+$/.test(value) || Number(value) < min || Number(value) > max)
      refuse(`${name} takes ${min} to ${max}, not ${quote(value)}`);
    this.spins[spin] = Number(value);
    if (spin === "Seed") this.newGame(this.position);
    else if (spin !== "MultiPV") this.analyser = this.createAnalyser();
  }

  private readPosition(words: readonly string[]): Position {
    const split = words.includes("moves") ? words.indexOf("moves") : words.length;
    const [kind, ...text] = words.slice(0, split);
    const { variant } = this.position;
    if (kind !== "fen" && (kind !== "startpos" || text.length > 0)) {
      refuse("position takes: startpos or fen POSITION, then perhaps moves MOVE…");
    }
    const start = kind === "fen" ? parsePosition(text.join(" "), variant) : startPosition(variant);
    const moves = [...readMoves(words.slice(split + 1).join(" "))];
    return moves.reduce((position, { move }) => play(position, move), start);
  }

  private answer(query: string): string {
    const { variant, turn, places } = this.position;
    if (query === "p1turn") return String(sideOf(variant, turn) === 0);
    if (query === "gameover") return String(places !== null);
    if (query === "places") return places?.join(" ") ?? "none";
    if (query === "legalmoves") return legalMoves(this.position).map(formatMove).join(" ");
    if (query === "fen") return formatPosition(this.position);
    if (query === "eval") return evaluate(this.position, this.knowledge).winChances.join(" ");
    if (query === "squares") return topologyOf(variant).squares.map(squareName).join(" ");
    if (query === "pieces") return squaresBySeat(this.position.pieces);
    if (query === "goals") return squaresBySeat(topologyOf(variant).goals);
    if (query !== "result") refuse(`there is no query ${quote(query)}; choose from ${QUERIES.join(", ")}`);
    if (!places) return "none";
    if (places[0] !== 1) return "p2win";
    return outcomeOf(variant, places).kind === "draw" ? "draw" : "p1win";
  }

  private async go(words: readonly string[], signal: AbortSignal): Promise<void> {
    const { analyser, position } = this;
    const { limits, isInfinite, moves } = readGo(words, position);
    const lines = this.spins.MultiPV;
    const isBrief = (limits.movetime ?? MIN_REPORTED_MOVETIME) < MIN_REPORTED_MOVETIME;
    const options = { ...limits, signal, onUpdate: isBrief ? undefined : (update: Analysis) => this.inform(update) };
    const isAnalysis = isInfinite || lines > 1 || moves !== undefined;
    const analysis = await (isAnalysis
      ? analyser.analyse(position, { ...options, lines }, moves)
      : analyser.play(position, options));
    if (isInfinite && !signal.aborted) await once(signal, "abort");
    this.inform(analysis);
    this.send(`bestmove ${analysis.best ? formatMove(analysis.best) : "(none)"}`);
  }

  private inform({ depth, nodes, ms, lines }: Analysis): void {
    const { variant, turn } = this.position;
    const effort = `nodes ${nodes} time ${ms} nps ${Math.round((1000 * nodes) / Math.max(1, ms))}`;
    lines.forEach(({ score, moves, finish }, index) => {
      const isOwn = finish && sideOf(variant, finish.seat) === sideOf(variant, turn);
      const verdict = finish ? `mate ${isOwn ? finish.moves : -finish.moves}` : `cp ${Math.round(100 * score)}`;
      const line = moves.map(formatMove).join(" ");
      this.send(`info depth ${depth} multipv ${index + 1} score ${verdict} ${effort} pv ${line}`);
    });
  }
}
