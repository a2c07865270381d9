import { marginAt, raceLeadOf } from "@halma/ai/analysis";
import { LevelBot, MAX_LEVEL } from "@halma/ai/bots";
import { PuzzleMiner } from "@halma/ai/puzzles";
import { type JobResult, Jobs, type Service } from "@halma/analysis/pool";
import { formatPuzzle } from "@halma/analysis/puzzle-record";
import { createService } from "@halma/analysis/service";
import { type Move, type Position, parseVariant, type Seat } from "@halma/core";
import { unpackMove } from "@halma/core/movegen";
import { formatMove, parseRecord } from "@halma/notation";
import type { LoggedGame } from "@halma/tournament";
import { type Trail, trailOf } from "@halma/tournament/book";
import { type Pairing, type Player, playGame } from "@halma/tournament/play";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import { type GameMeasures, measureGame } from "@halma/tournament/study";

/** What the app's workers offer: the engine, margins, puzzles from a game, the Explorer's index, and the Lab's games. */
export interface AppService extends Service {
  /** A puzzle's record, if the position has a clear answer that the played move is not. */
  makePuzzle(job: number, position: Position, played: Move, loss: number): Promise<JobResult<string | null>>;
  marginAt(job: number, position: Position, winners: readonly Seat[]): Promise<JobResult<number | null>>;
  raceLeadOf(job: number, positions: readonly Position[], seat: Seat): Promise<JobResult<number | null>>;
  /** Of the first plies of each record's main line. */
  trailsOf(job: number, games: readonly { record: string; plies: number }[]): Promise<JobResult<Trail[]>>;
  playGame(job: number, pairing: Pairing, conditions: Conditions): Promise<JobResult<[LoggedGame, GameMeasures]>>;
}

/** A level that thinks in slices, so that its worker can answer other jobs during a long game. */
function levelPlayer(bot: LevelBot, name: string, signal: AbortSignal): Player {
  return {
    name,
    limits: {},
    newGame: (_, seed) => bot.newGame(seed),
    async choose({ board }) {
      const move = await bot.chooseInSlices(board, {}, signal);
      signal.throwIfAborted();
      return formatMove(unpackMove(board, move));
    },
    restart() {},
  };
}

export function createAppService(startWorker?: () => Worker): AppService {
  const jobs = new Jobs();
  /** The last game's bots. They are slow to make, and the next game is usually of the same kind. */
  let idle: { readonly key: string; readonly bots: readonly LevelBot[] } | undefined;

  async function play(
    pairing: Pairing,
    conditions: Conditions,
    signal: AbortSignal,
  ): Promise<[LoggedGame, GameMeasures]> {
    const key = `${pairing.variant} ${conditions.engines}`;
    const specs = pairing.engines.map((engine) => parseEngine(conditions.engines[engine]));
    const variant = parseVariant(pairing.variant);
    const bots = idle?.key === key ? idle.bots : specs.map(({ level = MAX_LEVEL }) => new LevelBot(variant, level));
    idle = undefined;
    const players = bots.map((bot, seat) => levelPlayer(bot, specs[seat].name, signal));
    const game = await playGame(pairing, players, conditions);
    idle = { key, bots };
    return [game, measureGame(game)];
  }

  return {
    ...createService(jobs, startWorker),
    marginAt: (job, position, winners) => jobs.run(job, async () => marginAt(position, winners)),
    raceLeadOf: (job, positions, seat) => jobs.run(job, async () => raceLeadOf(positions, seat)),
    trailsOf: (job, games) =>
      jobs.run(job, async () =>
        games.map(({ record, plies }) =>
          trailOf(
            parseRecord(record)
              .game.mainLine()
              .slice(0, plies + 1),
          ),
        ),
      ),
    makePuzzle: (job, position, played, loss) =>
      jobs.run(job, async (signal) => {
        if (signal.aborted) return null;
        const puzzle = await new PuzzleMiner(position.variant).puzzleOfMistake(position, played, loss);
        return puzzle ? formatPuzzle(puzzle) : null;
      }),
    playGame: (job, pairing, conditions) => jobs.run(job, (signal) => play(pairing, conditions, signal)),
  };
}
