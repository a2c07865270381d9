// The types of release 31a106c. This compiles for as long as programs written against them do.
import * as ai from "halma/ai";
import * as analysis from "halma/analysis";
import * as board from "halma/board";
import * as core from "halma/core";
import * as notation from "halma/notation";
import * as tournament from "halma/tournament";

/** Compiles if every `Value` is a `Type`. What we give may gain fields, and what we take may gain optional ones. */
type Fits<Value extends Type, Type> = Value;
/** For what goes both ways. */
type Same<A extends B, B extends C, C = A> = A | B;

type Variant = core.Variant;
type Position = core.Position;
type Move = core.Move;
type Node = core.GameNode;
type Numbers = readonly number[];
type Texts = readonly string[];
type Limits = { nodes?: number; depth?: number; movetime?: number };
type Abortable = Limits & { signal?: AbortSignal };
type Tags = ReadonlyMap<string, string>;

core satisfies {
  PRESET_NAMES: Texts;
  Game: new (start: Position) => core.Game;
  HalmaError: new (
    code: string,
    reason: string,
    details?: Record<string, string | number>,
    location?: core.TextLocation,
  ) => core.HalmaError;
  parseVariant: (text?: string) => Variant;
  startPosition: (variant: Variant) => Position;
  createPosition: (variant: Variant, setup: core.Setup) => Position;
  homeOf: (variant: Variant, seat: number) => number[];
  goalOf: (variant: Variant, seat: number) => number[];
  legalMoves: (position: Position) => Move[];
  play: (position: Position, move: Move) => Position;
  perft: (position: Position, depth: number) => number;
  pieceAt: (position: Position, square: number) => number | null;
  terminationOf: (position: Position) => core.ExitCause | null;
  sameMove: (a: Move, b: Move) => boolean;
  squareAt: (file: number, rank: number) => number;
  fileOf: (square: number) => number;
  rankOf: (square: number) => number;
  squareName: (square: number) => string;
  seatName: (seat: number) => string;
};

export type CoreTypes = [
  Same<core.Seat | core.Square, number>,
  Fits<"classic" | "10x10" | "8x8" | "3p" | "4p" | "teams", core.PresetName>,
  Fits<"finished" | "home-limit" | "move-limit" | "resigned" | "forfeited" | "out", core.ExitCause>,
  Same<core.Exit, { seat: number; cause: core.ExitCause }>,
  Same<core.PieceMove, { kind: "move"; from: number; to: number; path: Numbers }>,
  Same<core.Pass, { kind: "pass" }>,
  Same<core.Withdrawal, { kind: "resigns" | "forfeits"; seat: number }>,
  Same<Move, core.PieceMove | core.Pass | core.Withdrawal>,
  Same<core.TextLocation, { line: number; column: number; text: string }>,
  Same<core.Setup, { pieces: readonly Numbers[]; turn?: number; round?: number; done?: readonly core.Exit[] }>,
  Same<Position, Required<core.Setup> & { variant: Variant; places: Numbers | null }>,
  Fits<
    Variant,
    Record<"size" | "players" | "first", number> &
      Record<"teams" | "equalTurns" | "playOn", boolean> &
      Record<"homeLimit" | "moveLimit", number | null> & {
        name: string;
        preset: core.PresetName;
        camp: Numbers;
        directions: 4 | 6 | 8;
        jump: "short" | "long";
        lock: "end" | "hop" | "off";
        win: "own" | "full";
      }
  >,
  Fits<string, core.HalmaError["code"]>,
  Fits<
    core.HalmaError,
    Error & {
      code: string;
      reason: string;
      details: Record<string, string | number>;
      location: core.TextLocation | undefined;
    }
  >,
  Fits<
    Node,
    Record<"comments" | "leadingComments", string[]> & {
      parent: Node | null;
      children: readonly Node[];
      move: Move | null;
      position: Position;
      ply: number;
      glyphs: number[];
    }
  >,
  Fits<
    core.Game,
    Record<"root" | "current", Node> &
      Record<"undo" | "redo", () => boolean> &
      Record<"goTo" | "promote" | "remove", (node: Node) => void> & {
        position: Position;
        play: (move: Move) => Node;
        add: (parent: Node, move: Move) => Node;
        mainLine: () => Node[];
        lineTo: (node: Node) => Node[];
        pathTo: (node: Node) => number[];
        nodeAt: (path: Numbers) => Node | undefined;
      }
  >,
];

notation satisfies {
  decodeText: (bytes: Uint8Array) => string;
  renderSvg: (position: Position, options?: notation.SvgOptions) => string;
  formatMove: (move: Move) => string;
  parseMove: (text: string, position: Position) => Move;
  parseSquare: (text: string) => number;
  formatDiagram: (position: Position) => string;
  formatPosition: (position: Position) => string;
  parsePosition: (text: string, variant?: Variant) => Position;
  parseRecord: (text: string, defaults?: notation.RecordDefaults) => notation.GameRecord;
  parseRecords: (text: string, defaults?: notation.RecordDefaults) => notation.GameRecord[];
  readRecords: (
    chunks: AsyncIterable<Uint8Array | string>,
    defaults?: notation.RecordDefaults,
  ) => AsyncGenerator<notation.GameRecord>;
  formatRecord: (record: { game: core.Game; tags?: Tags }) => string;
  formatResult: (variant: Variant, places: Numbers | null) => string;
};

export type NotationTypes = [
  Same<notation.GameRecord, { game: core.Game; tags: Map<string, string>; title?: string }>,
  Fits<{ variant: Variant; start: (variant: Variant) => Position }, Pick<notation.RecordDefaults, "variant" | "start">>,
  Fits<
    { orientation: number; coordinates: boolean; lastMove: Move | null; title: string; width: number },
    Pick<notation.SvgOptions, "orientation" | "coordinates" | "lastMove" | "title" | "width">
  >,
];

ai satisfies {
  analyse: (position: Position, options?: ai.AnalyseOptions) => Promise<ai.Analysis>;
  review: (line: readonly Node[], options?: ai.ReviewOptions) => Promise<ai.Review>;
  solve: (position: Position, options?: ai.SolveOptions) => Promise<ai.Solution>;
};

/** Options still have every name that they had, and take what they took. */
type Takes<Options extends Partial<Record<keyof Given, unknown>>, Given extends Options> = Pick<Options, keyof Given>;

type LineOf<M, Seat> = { moves: readonly M[]; score: number; winChances: Numbers } & {
  finish: { seat: Seat; moves: number } | null;
};
type AnalysisOf<M, Line> = Record<"depth" | "nodes" | "ms", number> & { best: M | null; lines: readonly Line[] };
type ReviewedOf<M, Seat, Line> = Record<"ply" | "loss", number> & {
  seat: Seat;
  move: M;
  mark: ai.Mark | null;
  winChances: Numbers;
  best: Line;
};
type ReviewOf<Reviewed> = { moves: readonly Reviewed[]; accuracy: readonly (number | null)[] };
type SolutionOf<M> = { moves: readonly M[] | null; proven: boolean; reason?: string };
type AnalyseOptionsOf<Analysis> = Abortable & { lines?: number; seed?: number; onUpdate?: (found: Analysis) => void };

export type AiTypes = [
  Same<ai.Mark, "inaccuracy" | "mistake" | "blunder">,
  Fits<ai.ForcedFinish, { seat: number; moves: number }>,
  Fits<ai.Line, LineOf<Move, number>>,
  Fits<ai.Analysis, AnalysisOf<Move, ai.Line>>,
  Fits<ai.ReviewedMove, ReviewedOf<Move, number, ai.Line>>,
  Fits<ai.Review, ReviewOf<ai.ReviewedMove>>,
  Fits<ai.Solution, SolutionOf<Move>>,
  Takes<ai.Limits, Limits>,
  Takes<ai.AnalyseOptions, AnalyseOptionsOf<ai.Analysis>>,
  Takes<ai.ReviewOptions, Abortable & { onMove?: (move: ai.ReviewedMove) => void }>,
  Takes<ai.SolveOptions, Omit<Abortable, "depth"> & { alone?: boolean; onUpdate?: (found: ai.Solution) => void }>,
];

analysis satisfies { Analyst: new (options?: { workerUrl?: string }) => analysis.Analyst };

export type AnalysisTypes = [
  Fits<analysis.ReportLine, LineOf<string, string>>,
  Fits<analysis.AnalysisReport, AnalysisOf<string, analysis.ReportLine>>,
  Fits<analysis.ReportedMove, ReviewedOf<string, string, analysis.ReportLine>>,
  Fits<analysis.ReviewReport, ReviewOf<analysis.ReportedMove>>,
  Fits<analysis.SolutionReport, SolutionOf<string>>,
  Takes<analysis.AnalystOptions, AnalyseOptionsOf<analysis.AnalysisReport>>,
  Fits<
    analysis.Analyst,
    {
      fallbackReason: string | undefined;
      analyse: (position: Position, options?: analysis.AnalystOptions) => Promise<analysis.AnalysisReport>;
      review: (
        line: readonly Node[],
        options?: Abortable & { onMove?: (move: analysis.ReportedMove) => void },
      ) => Promise<analysis.ReviewReport>;
      solve: (position: Position, options?: Omit<ai.SolveOptions, "onUpdate">) => Promise<analysis.SolutionReport>;
      chooseMove: (position: Position, options: { level: number; signal?: AbortSignal }) => Promise<string>;
      close: () => void;
    }
  >,
];

board satisfies { HalmaBoard: new () => board.HalmaBoard };

type Details = { [Name in keyof board.HalmaBoardEventMap]: board.HalmaBoardEventMap[Name]["detail"] };

export type BoardTypes = [
  Same<HTMLElementTagNameMap["halma-board"], board.HalmaBoard>,
  Fits<HTMLElementEventMap, board.HalmaBoardEventMap>,
  Fits<board.MoveDetail, Record<"move" | "seat" | "position", string> & { source: "user" | "engine" | "api" }>,
  Fits<
    Details,
    Record<"halma-before-move" | "halma-move", board.MoveDetail> & {
      "halma-game-over": { places: Numbers; termination: string };
      "halma-analysis": analysis.AnalysisReport & { position: string };
      "halma-solved": null;
      "halma-mistake": { move: string };
      "halma-navigate": { ply: number; position: string };
      "halma-draw": { arrows: Texts; marks: Texts };
      "halma-error": { code: string; message: string };
    }
  >,
  Fits<
    board.HalmaBoard,
    HTMLElement &
      Record<"variant" | "position" | "game" | "src" | "players" | "orientation" | "pieces" | "workerUrl", string> &
      Record<"puzzle" | "drawLots" | "readonly" | "controls" | "analysis" | "coordinates", boolean> &
      Record<"arrows" | "marks", string | Texts> &
      Record<"undo" | "redo" | "reset", () => void> &
      Record<"toRecord" | "toSvg", () => string> & {
        ply: number;
        legalMoves: string[];
        places: Numbers | null;
        updateComplete: Promise<boolean>;
        move: (text: string) => boolean;
        goTo: (ply: number) => void;
        analyse: (options?: analysis.AnalystOptions) => Promise<analysis.AnalysisReport>;
      }
  >,
];

tournament satisfies {
  parseLoggedGame: (line: string) => tournament.LoggedGame;
  estimateMatch: (counts: tournament.MatchCounts) => tournament.MatchEstimate;
  logLikelihoodRatio: (counts: tournament.MatchCounts, hypotheses: tournament.Hypotheses) => number;
};

type Estimate = "elo" | "eloLow" | "eloHigh" | "los" | "normalizedElo" | "normalizedEloLow" | "normalizedEloHigh";

// The summaries' fields are pinned as the JSON that the command prints.
export type TournamentTypes = [
  Fits<[1, 2, 3] | [1, 2, 3, 4, 5], tournament.MatchCounts>,
  Fits<tournament.MatchEstimate, Record<Estimate, number>>,
  Same<tournament.Hypotheses, { elo0: number; elo1: number; model: "normalized" | "logistic" }>,
  Fits<{ default: (turn: tournament.Turn) => string | Promise<string>; newGame: () => void }, tournament.BotModule>,
  Fits<
    tournament.Turn,
    Record<"legalMoves" | "goal" | "history", Texts> & {
      position: Position;
      limits: Limits;
      clock?: { time: number; increment: number };
    }
  >,
  Fits<
    tournament.LoggedGame,
    Record<"id" | "opening", number> &
      Record<"variant" | "start" | "termination", string> &
      Record<"seats" | "moves", Texts> & {
        places: Numbers | null;
        forfeits: readonly { seat: string; reason: string; detail?: string }[];
      }
  >,
  Fits<tournament.TournamentSummary, { games: number; standings: readonly { name: string; elo: number }[] }>,
  Fits<tournament.StudySummary, { games: number; variants: readonly { variant: string; games: number }[] }>,
];
