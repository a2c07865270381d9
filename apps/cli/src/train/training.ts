import { setImmediate } from "node:timers/promises";
import type { Network } from "@halma/ai";
import {
  countOf,
  formatNetwork,
  type GamesTask,
  type MatchTask,
  scoredBatchesFor,
  Trainer,
  type TrainingData,
} from "@halma/ai/training";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import type { Pool } from "@halma/node/threads";
import { withThreads } from "@halma/node/threads";
import { catchInterrupt } from "../command.js";
import { printNotice } from "../output.js";
import { Progress } from "../progress.js";
import { type Checkpoint, openCheckpoint, type Recipe, saveCheckpoint } from "./checkpoint.js";
import { describeTrial, holdTrial, type Trial, trialAfter } from "./promotion.js";
import { readScoredPositions } from "./scored-positions.js";

const SAVE_MILLISECONDS = 20_000;
const SCORED_BATCHES_AT_ONCE = 200;

export interface TrainingJob extends Recipe {
  /** Of self-play, in all. */
  readonly positions: number;
  /** For each match. */
  readonly games: number;
  readonly concurrency: number;
}

export interface TrainingResult {
  readonly variants: readonly string[];
  readonly positions: number;
  readonly trials: readonly Trial[];
}

type TrainingPool = Pool<GamesTask | MatchTask, TrainingData | number[]>;

class Training {
  private readonly trainer: Trainer;
  private savedAt = performance.now();
  /** The network's typical error of late, in moves. */
  private error: number | undefined;

  constructor(
    private readonly job: TrainingJob,
    private readonly checkpoint: Checkpoint,
    private readonly pool: TrainingPool,
  ) {
    this.trainer = new Trainer(checkpoint.state);
  }

  async run(): Promise<void> {
    const { checkpoint, job } = this;
    const { state, trials } = checkpoint;
    if (!checkpoint.hasLearntData) await this.learnData();
    await this.save();
    const progress = this.progressOf("Played", () => state.positions, job.positions);
    try {
      while (state.positions < job.positions || trials.at(-1)?.positions !== state.positions) {
        const until = Math.min(job.positions, checkpoint.nextTrial);
        if (state.positions < until) await this.playAndLearn(until);
        progress.note(describeTrial(await this.tryCandidate()));
      }
    } finally {
      progress.stop();
    }
    await this.writeNetwork();
  }

  private progressOf(verb: string, played: () => number, planned: number): Progress {
    const rows = () => (this.error ? [{ name: "error in moves", figure: this.error.toFixed(3) }] : []);
    return new Progress({ played, planned: () => planned, rows }, true, { verb, unit: "position" });
  }

  private async learnData(): Promise<void> {
    const { checkpoint, trainer } = this;
    const { state } = checkpoint;
    const data = await readScoredPositions(this.job.data, checkpoint.variants);
    const [count, batches] = [countOf(data), scoredBatchesFor(data)];
    const progress = this.progressOf("Learnt", () => Math.round((count * state.scoredBatches) / batches), count);
    try {
      while (state.scoredBatches < batches) {
        this.error = trainer.learnScored(data, SCORED_BATCHES_AT_ONCE);
        await this.pause();
      }
    } finally {
      progress.stop();
    }
    checkpoint.hasLearntData = true;
  }

  /** A generation is played while the one before it is learnt, and so by the network from before that. */
  private async playAndLearn(until: number): Promise<void> {
    const { checkpoint, trainer, pool } = this;
    const { state } = checkpoint;
    const play = (tasks: readonly GamesTask[]) =>
      Promise.all(tasks.map((task) => pool.run(task) as Promise<TrainingData>));
    checkpoint.tasks ??= trainer.tasksOf(state.generation);
    let games = await play(checkpoint.tasks);
    for (;;) {
      const tasks = trainer.tasksOf(state.generation + 1);
      const isLast = state.positions + countOf(games.map(({ samples }) => samples)) >= until;
      const learn = async (): Promise<void> => {
        // Lets the threads take their tasks first.
        await setImmediate();
        this.error = trainer.learn(games);
        checkpoint.tasks = tasks;
        await this.pause();
      };
      if (isLast) return learn();
      games =
        this.job.concurrency > 1
          ? (await Promise.all([play(tasks), learn()]))[0]
          : await learn().then(() => play(tasks));
    }
  }

  private async tryCandidate(): Promise<Trial> {
    const { checkpoint, job, pool } = this;
    const { state, parent, trials } = checkpoint;
    const candidate: Network = { ...this.trainer.weights, variants: checkpoint.variants, positions: state.positions };
    const play = (task: MatchTask) => pool.run(task) as Promise<number[]>;
    const matches = { variants: state.variants, games: job.games, seed: state.seed, play };
    const trial = await holdTrial(matches, candidate, parent, trials);
    trials.push(trial);
    if (state.positions >= checkpoint.nextTrial) checkpoint.nextTrial = trialAfter(state.positions);
    if (trial.promoted) [checkpoint.replaced, checkpoint.parent] = [parent, candidate];
    await this.save();
    await this.writeNetwork();
    return trial;
  }

  private async writeNetwork(): Promise<void> {
    const { parent } = this.checkpoint;
    if (parent) await attributeTo(this.job.out, () => replaceFile(this.job.out, formatNetwork(parent)));
  }

  /** Between two steps: lets the progress show and Ctrl-C arrive, and now and then saves. */
  private async pause(): Promise<void> {
    await setImmediate();
    if (performance.now() > this.savedAt + SAVE_MILLISECONDS) await this.save();
    catchInterrupt().throwIfAborted();
  }

  async save(): Promise<void> {
    await attributeTo(this.job.out, () => saveCheckpoint(this.job.out, this.checkpoint));
    this.savedAt = performance.now();
  }
}

/** Trains until the network has learnt from so many positions. Returns nothing if it is interrupted. */
export async function train(job: TrainingJob): Promise<TrainingResult | undefined> {
  const { withFileLock } = await import("@halma/node/lock");
  const signal = catchInterrupt();
  return withFileLock(job.out, async () => {
    const checkpoint = await openCheckpoint(job);
    const { variants, state, trials } = checkpoint;
    const learnt = plural(state.positions, "position");
    if (!checkpoint.tasks && !checkpoint.data && state.positions > 0 && state.positions >= job.positions)
      refuse(`${job.out} has learnt from ${learnt} already; to go on, give a larger --positions`);
    if (state.positions > 0) printNotice(`Going on with ${job.out}, after ${learnt}.`);
    async function work(pool: TrainingPool): Promise<void> {
      const training = new Training(job, checkpoint, pool);
      try {
        await training.run();
      } catch (error) {
        if (!signal.aborted) throw error;
        await training.save();
        printNotice("Interrupted. To go on, run the same command.");
      }
    }
    await withThreads("train-thread.js", job.concurrency, work, signal);
    return signal.aborted ? undefined : { variants, positions: state.positions, trials };
  });
}
