// What `halma train`, `halma selfplay` and the tuner need of the engine.
export { type Calibration, calibrationNameOf, chancesOf, leadsInMoves, timesOf } from "../analysis/calibration.js";
export { describeLines } from "../analysis/describe.js";
export { type LeadEstimate, LeadEstimator, leadsInRace } from "../analysis/lead-estimate.js";
export { Budget, type Work } from "../budget.js";
export { Engine } from "../engine.js";
export { type Profile, type Weights, weightsFor } from "../eval/weights.js";
export { runInSlices, runToEnd } from "../job.js";
export { networkFor } from "../network/evaluator.js";
export { checkNetworkPlays, formatNetwork, learntAs } from "../network/network.js";
export { hasPassed } from "../race/contact.js";
export { isDecisive } from "../search/score.js";
export { OPENING_ROUNDS, SelfPlay, type SelfPlayGame, type SelfPlayStep } from "../self-play.js";
export { type GamesTask, playTrainingGames, type TrainingData, trainingVariantOf } from "./games.js";
export { type MatchTask, playMatch } from "./match.js";
export { countOf, type Samples, SampleWriter } from "./samples.js";
export { initialState, MAX_HEAD_START, scoredBatchesFor, Trainer, type TrainerState } from "./trainer.js";
