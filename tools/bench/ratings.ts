// Whether a new player's rating finds them an even game, with bots as the players.
import { raceLeadOf } from "@halma/ai/analysis";
import {
  type Bot,
  type GameEvidence,
  GreedyBot,
  LevelBot,
  levelOfRating,
  MAX_LEVEL,
  RATED_PRESETS,
  ratingsAfter,
} from "@halma/ai/bots";
import { parseVariant, type Variant } from "@halma/core";
import { type Board, listMoves, moveFrom, moveTo, type PackedMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { distancesOf, tableIndex } from "@halma/core/topology";
import { OpeningDealer } from "@halma/tournament/play";
import { selfPlay } from "../tune/self-play.js";
import { cases, chosen, gamesOr } from "./options.js";
import { percent } from "./programs.js";

const RATING_GAMES = 3;
/** The best level would take minutes over a game. */
const MAX_NODES = 2000;
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** Plays against the levels, on fresh openings and in each seat by turns. */
class Club {
  private readonly dealer: OpeningDealer;
  private readonly opponents = new Map<number, LevelBot>();
  private games = 0;

  constructor(private readonly variant: Variant) {
    this.dealer = new OpeningDealer(variant, 1883, 2);
  }

  async play(player: Bot, level: number): Promise<{ isWon: boolean; evidence(): GameEvidence }> {
    const opponent = this.opponents.get(level) ?? new LevelBot(this.variant, level);
    this.opponents.set(level, opponent);
    const seat = this.games++ % 2;
    const bots = [opponent, opponent as Bot].with(seat, player);
    const positions = await selfPlay(this.variant, bots, MAX_NODES, this.dealer.next(), this.games, 1883);
    const isWon = positions.at(-1)?.places?.[seat] === 1;
    return { isWon, evidence: () => ({ level, lead: raceLeadOf(positions, seat) ?? 0 }) };
  }
}

/** The level that is suggested after the first games, of which all but the first are against the level suggested then. */
async function suggestionFor(club: Club, preset: string, player: Bot, firstLevel: number): Promise<number> {
  const games: GameEvidence[] = [];
  let level = firstLevel;
  while (games.length < RATING_GAMES) {
    games.push((await club.play(player, level)).evidence());
    level = levelOfRating(preset, ratingsAfter(preset, games)[games.length - 1].moves);
  }
  return level;
}

async function winsOf(club: Club, player: Bot, level: number, games: number): Promise<number> {
  let wins = 0;
  for (let game = 0; game < games; game++) if ((await club.play(player, level)).isWon) wins++;
  return wins / games;
}

export async function benchRatings(): Promise<void> {
  for (const preset of chosen(["8x8"])) {
    const variant = parseVariant(preset);
    const club = new Club(variant);
    const levels = LEVELS.slice(0, -1).map((level) => [`level ${level}`, new LevelBot(variant, level)] as const);
    const all: number[] = [];
    for (const [name, player] of cases([["greedy", new GreedyBot(variant)] as const, ...levels])) {
      const shares: number[] = [];
      const cells: string[] = [];
      for (const first of cases(LEVELS)) {
        const level = await suggestionFor(club, preset, player, first);
        shares.push(await winsOf(club, player, level, gamesOr(40)));
        cells.push(`${level} (${percent(shares[shares.length - 1])})`);
      }
      all.push(...shares);
      const mean = shares.reduce((sum, share) => sum + share) / shares.length;
      console.log(`${preset}, ${name} wins ${percent(mean)}. By first opponent: ${cells.join(", ")}`);
    }
    const even = all.filter((share) => share >= 0.25 && share <= 0.75).length;
    console.log(`${preset}: ${even} of ${all.length} suggestions are beaten 25 to 75% of the time`);
  }
}

/** Knows the rules and no more: it makes any single jump forward, or else any step forward, and never a chain. */
class Novice implements Bot {
  private readonly greedy: GreedyBot;
  private random = new Random(0);

  constructor(variant: Variant) {
    this.greedy = new GreedyBot(variant);
  }

  newGame(seed: number): void {
    this.random = new Random(seed);
    this.greedy.newGame(seed);
  }

  choose(board: Board): PackedMove {
    const { topology, turn, variant } = board;
    const { toGoal } = distancesOf(variant);
    const isForward = (move: PackedMove): boolean =>
      toGoal[tableIndex(turn, moveTo(move))] < toGoal[tableIndex(turn, moveFrom(move))];
    const forward = [...listMoves(board)].filter(isForward);
    const ofLength = (steps: number): PackedMove[] =>
      forward.filter((move) => topology.distance(moveFrom(move), moveTo(move)) === steps);
    const moves = ofLength(2).length > 0 ? ofLength(2) : ofLength(1);
    // With the goal's edge full, anyone sees that room must be made.
    return moves.length > 0 ? moves[this.random.below(moves.length)] : this.greedy.choose(board);
  }
}

export async function benchNovice(): Promise<void> {
  for (const preset of chosen(RATED_PRESETS)) {
    const variant = parseVariant(preset);
    const share = await winsOf(new Club(variant), new Novice(variant), 1, gamesOr(200));
    console.log(`${preset}: a novice wins ${percent(share)} against level 1`);
  }
}
