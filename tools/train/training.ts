import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type Layout, shippedNetwork, TRAINED_VARIANTS } from "@halma/ai/training";
import { parseVariant } from "@halma/core";
import { mixSeed, Random } from "@halma/core/random";
import { variantWith } from "@halma/core/rules";
import { type Choice, Learner, type Sample } from "./learner.js";
import { SelfPlay } from "./self-play.js";

export interface TrainConfig {
  /** For each move of self-play. */
  readonly nodes: number;
  readonly rate: number;
  readonly seed: number;
}

/** By network: about what a unit of distance takes, in the evaluation's units. */
const PACES: Readonly<Record<string, number>> = { classic: 170, "10x10": 240, "8x8": 280, crowd: 170, star: 290 };
/** A generation plays until it has this many positions, and then learns. */
const GENERATION = 4000;
const MAX_REPLAY = 250_000;
const STEPS_PER_POSITION = 6;
const BATCH = 256;
/** A network that starts from nothing watches the hand-made evaluation play this many positions. */
const WATCHED_POSITIONS = 120_000;
/** What is shipped is a running average of the weights, which is steadier than any one generation. */
const AVERAGE_DECAY = 0.9;

interface Checkpoint {
  generation: number;
  positions: number;
  isPlaying: boolean;
  readonly weights: Float32Array;
  readonly means: Float32Array;
  readonly variances: Float32Array;
  readonly average: Float32Array;
}

/** Trains one network by self-play, a generation at a time. Without a checkpoint it starts from the shipped one. */
export class Training {
  private readonly learner: Learner;
  private readonly state: Checkpoint;
  private replay: Sample[] = [];

  constructor(
    private readonly name: string,
    private readonly path: string,
    private readonly config: TrainConfig,
  ) {
    const shipped = shippedNetwork(name);
    this.learner = new Learner(shipped?.pace ?? PACES[name]);
    const { weights, means, variances } = this.learner;
    if (shipped) this.learner.load(shipped);
    else this.learner.randomise(new Random(config.seed));
    // A large variance makes Adam's first steps cautious.
    variances.fill(1e-3);
    this.state = {
      generation: 0,
      positions: 0,
      isPlaying: shipped !== undefined,
      weights,
      means,
      variances,
      average: weights.slice(),
    };
    if (!existsSync(path)) return;
    const saved: Checkpoint = deserialize(readFileSync(path));
    for (const key of ["weights", "means", "variances", "average"] as const) this.state[key].set(saved[key]);
    Object.assign(this.state, { generation: saved.generation, positions: saved.positions, isPlaying: saved.isPlaying });
  }

  get positions(): number {
    return this.state.positions;
  }

  get network(): Layout.Network {
    return this.learner.toNetwork(this.state.average);
  }

  /** Returns the errors on the new positions, from before it learnt from them. */
  runGeneration(size: number = GENERATION): { value: number; policy: number } {
    const { learner, state, config } = this;
    const random = new Random(mixSeed(config.seed, state.generation++));
    const { samples, choices } = this.play(random, size);
    const fresh = random.shuffled(samples);
    const shuffledChoices = random.shuffled(choices);
    this.replay = [...this.replay, ...samples].slice(-MAX_REPLAY);
    const batches = Math.ceil((STEPS_PER_POSITION * samples.length) / BATCH);
    const losses = { value: 0, policy: 0 };
    for (let batch = 0; batch < batches; batch++) {
      let count = 0;
      for (let at = batch; at < fresh.length; at += batches, count++) losses.value += learner.learnValue(fresh[at]);
      for (; count < BATCH; count++) learner.learnValue(this.replay[random.below(this.replay.length)]);
      for (let at = batch; at < choices.length; at += batches)
        losses.policy += learner.learnPolicy(shuffledChoices[at]);
      learner.step(config.rate, BATCH);
    }
    for (const [at, weight] of state.weights.entries())
      state.average[at] += (1 - AVERAGE_DECAY) * (weight - state.average[at]);
    state.positions += samples.length;
    state.isPlaying ||= state.positions >= WATCHED_POSITIONS;
    return { value: Math.sqrt(losses.value / samples.length), policy: losses.policy / choices.length };
  }

  save(): void {
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(`${this.path}.tmp`, serialize(this.state));
    renameSync(`${this.path}.tmp`, this.path);
  }

  private play(random: Random, size: number): { samples: Sample[]; choices: Choice[] } {
    const network = this.state.isPlaying ? this.network : this.learner.toNetwork();
    const players = TRAINED_VARIANTS[this.name].map(
      (name) =>
        new SelfPlay(
          variantWith(parseVariant(name), { win: "full" }),
          network,
          this.state.isPlaying,
          this.config.nodes,
        ),
    );
    const samples: Sample[] = [];
    const choices: Choice[] = [];
    while (samples.length < size) {
      const game = players[random.below(players.length)].play(random.bits() >>> 0);
      samples.push(...game.samples);
      choices.push(...game.choices);
    }
    return { samples, choices };
  }
}
