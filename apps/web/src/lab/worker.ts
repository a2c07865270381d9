import { parseVariant } from "@halma/core";
import type { LoggedGame } from "@halma/tournament";
import {
  builtInPlayer,
  type Conditions,
  type GameMeasures,
  measureGame,
  type Pairing,
  type Player,
  parseEngine,
  playGame,
  Recent,
} from "@halma/tournament/internal";
import { expose } from "comlink";

export type PlayAndMeasure = (pairing: Pairing, conditions: Conditions) => Promise<[LoggedGame, GameMeasures]>;

/** By variant. A worker serves one experiment, so the engines never change. */
const casts = new Recent<Player[]>(8);

const playAndMeasure: PlayAndMeasure = async (pairing, conditions) => {
  const seat = (engine: number): Player | [] =>
    builtInPlayer(parseEngine(conditions.engines[engine]), parseVariant(pairing.variant)) ?? [];
  const game = await playGame(
    pairing,
    casts.get(pairing.variant, () => pairing.engines.flatMap(seat)),
    conditions,
  );
  return [game, measureGame(game)];
};

expose(playAndMeasure);
