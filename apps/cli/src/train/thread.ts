// What a thread of `halma train` runs.
import { type GamesTask, type MatchTask, playMatch, playTrainingGames, type TrainingData } from "@halma/ai/training";

export default function run(task: GamesTask | MatchTask): TrainingData | number[] {
  return "players" in task ? playMatch(task) : playTrainingGames(task);
}
