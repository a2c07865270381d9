// What a thread of `halma selfplay` runs.
import { OpeningBot } from "@halma/ai/bots";
import { describeLines, hasPassed, LeadEstimator, networkFor, OPENING_ROUNDS, SelfPlay } from "@halma/ai/training";
import { type Move, type Position, parseVariant, seatName, startPosition, type Variant } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { Board, checkMove, playOn, unpackMove } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import { isDead } from "@halma/core/rules";
import { refuse } from "@halma/node/failure";
import { formatMove, formatPosition, parseMove } from "@halma/notation";
import { helpersFor, readKnowledge } from "@halma/runner/engine-files";
import { Children, UgiProgram } from "@halma/runner/runs";
import { BUILD } from "@halma/runner/version";
import { Forfeit } from "@halma/tournament/play";
import { defaultMaxRounds, type EngineSpec, parseEngine } from "@halma/tournament/settings";
import { MAX_LEAD } from "../train/scored-positions.js";

/** How long a program may take, beyond its `movetime`. */
const TIMEOUT_MILLISECONDS = 60_000;

/** What each line repeats. */
export interface SelfPlaySettings {
  readonly variant: string;
  /** Unless it is plain `search`. */
  readonly engine?: string;
  readonly nodes?: number;
  /** The percentage of moves that are drawn by chance. */
  readonly explore: number;
  readonly seed: number;
}

export interface SelfPlayTask {
  readonly settings: SelfPlaySettings;
  readonly game: number;
  /** The `ids` of the pool's `Children`. */
  readonly children: Int32Array;
}

/** A fault travels as data, since a thrown one would lose its kind. */
export type SelfPlayOutcome = { readonly lines: readonly string[] } | { readonly fault: string };

interface ScoredPosition {
  readonly position: Position;
  readonly best: Move;
  readonly played: Move;
  readonly figures: { readonly score: number; readonly lead?: number; readonly winChances?: readonly number[] };
}

type Player = (seed: number) => Promise<{ readonly steps: readonly ScoredPosition[]; readonly end: Position }>;

function builtInPlayer(engine: EngineSpec, variant: Variant, exploration: number): Player {
  const knowledge = readKnowledge(engine, variant);
  const algorithm = (["paranoid", "opps", "mcts"] as const).find((kind) => kind === engine.kind);
  const options = { ...knowledge, algorithm, helpers: helpersFor(engine.threads), limits: engine.limits, exploration };
  const selfPlay = new SelfPlay(variant, { ...options, maxRounds: defaultMaxRounds(variant), scoresAllSeats: true });
  const estimator = new LeadEstimator(variant, networkFor(variant, knowledge));
  return async (seed) => {
    const { steps, end } = selfPlay.play(seed);
    const scored = steps.map(({ position, line, played }) => {
      const [{ moves, score, lead, winChances }] = describeLines(position, [line], estimator);
      const board = new Board(position);
      return {
        position,
        best: moves[0],
        played: checkMove(board, unpackMove(board, played)),
        figures: { score, lead, winChances },
      };
    });
    return { steps: scored, end };
  };
}

function programPlayer(engine: EngineSpec, variant: Variant, exploration: number, children: Children): Player {
  const timeout = TIMEOUT_MILLISECONDS + (engine.limits.movetime ?? 0);
  const program = new UgiProgram({ engine, variant, timeout, children, show() {} });
  const greeted = program.greet();
  const explorer = new OpeningBot(variant);
  return async (seed) => {
    await greeted;
    await program.newGame(seed);
    explorer.newGame(seed);
    const random = new Random(seed);
    const board = new Board(startPosition(variant));
    const steps: ScoredPosition[] = [];
    while (!board.isOver && board.round <= defaultMaxRounds(variant) && !isDead(board)) {
      const position = board.toPosition();
      const best = parseMove(
        await program.choose({ start: position, board, moves: [], clocks: [] }, timeout),
        position,
      );
      const told = program.score ?? refuse('it gave a move without an "info score"');
      const score = Number.isFinite(told) ? told : Math.sign(told) * MAX_LEAD;
      const isExplored = board.round <= OPENING_ROUNDS || (random.fraction() < exploration && !hasPassed(board));
      const played = playOn(board, isExplored ? unpackMove(board, explorer.choose(board)) : best);
      steps.push({ position, best, played, figures: { score } });
    }
    return { steps, end: board.toPosition() };
  };
}

let player: Player | undefined;

/** A line for each position of one game. All tasks of a thread have the same settings. */
export default async function playGame({ settings, game, children }: SelfPlayTask): Promise<SelfPlayOutcome> {
  const variant = parseVariant(settings.variant);
  const engine = parseEngine(settings.engine ?? "search", { nodes: settings.nodes });
  const exploration = settings.explore / 100;
  try {
    player ??=
      engine.kind === "ugi"
        ? programPlayer(engine, variant, exploration, new Children(children))
        : builtInPlayer(engine, variant, exploration);
    const { steps, end } = await player(mixSeed(settings.seed, game));
    const lines = steps.map(({ position, best, played, figures }, ply) => {
      const where = { position: formatPosition(position), turn: seatName(position.turn) };
      const moves = { best: formatMove(best), played: formatMove(played) };
      return JSON.stringify({
        game,
        ply,
        plies: steps.length,
        ...settings,
        ...where,
        ...moves,
        ...figures,
        places: end.places,
        build: BUILD,
      });
    });
    return { lines };
  } catch (error) {
    if (engine.kind !== "ugi") throw error;
    return { fault: `the engine ${engine.name} failed: ${error instanceof Forfeit ? "it " : ""}${messageOf(error)}` };
  }
}
