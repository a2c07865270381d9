// The levels' ratings. The best level takes long over a game, so the others are measured through the one below it.
import { raceLeadOf, WayCounter } from "@halma/ai/analysis";
import { LevelBot, type LevelRatings, MAX_LEVEL, movesOfSlowness, slownessOfMoves } from "@halma/ai/bots";
import { startPosition, type Variant } from "@halma/core";
import { variantWith } from "@halma/core/rules";
import { OpeningDealer } from "@halma/tournament/play";
import { selfPlay } from "./self-play.js";

const REFERENCE_LEVEL = MAX_LEVEL - 1;
/** The best level plays this share of the games, and with no more nodes than this. */
const BEST_SHARE = 0.1;
const MAX_NODES = 20_000;

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The moves by which a level finishes behind the reference, in pairs of games from one opening. */
async function marginsOf(variant: Variant, level: number, games: number, seed: number): Promise<number[]> {
  const dealer = new OpeningDealer(variant, seed, 2 * variant.players);
  const bots = [new LevelBot(variant, REFERENCE_LEVEL), new LevelBot(variant, level)];
  const margins: number[] = [];
  for (let pair = 0; pair < games / 2; pair++) {
    const opening = dealer.next();
    for (const seat of [0, 1]) {
      const seated = seat === 0 ? bots : bots.toReversed();
      const positions = await selfPlay(variant, seated, MAX_NODES, opening, 2 * pair + seat, seed);
      margins.push(raceLeadOf(positions, seat) ?? 0);
    }
  }
  return margins;
}

const WAIT_GAMES = 40;

/** Each game moves the wait, less and less (Robbins and Monro). The answer is the mean of the later half. */
async function evenWait(variant: Variant, levels: readonly number[], guess: number, seed: number): Promise<number> {
  const tried: number[] = [];
  let wait = guess;
  for (let game = 0; game < WAIT_GAMES; game++) {
    const played = variantWith(variant, { handicap: `0-${Math.round(wait)}` });
    const bots = levels.map((level) => new LevelBot(played, level));
    const positions = await selfPlay(played, bots, MAX_NODES, new OpeningDealer(played, seed, 0).next(), game, seed);
    const [weaker, stronger] = positions.at(-1)?.places ?? [1, 1];
    wait = Math.max(0, wait + ((weaker - stronger) * (2 + wait / 4)) / (game + 1) ** 0.7);
    tried.push(wait);
  }
  return meanOf(tried.slice(WAIT_GAMES / 2));
}

/** Waits do not add up, since a latecomer jumps along the leader's pieces, so each pair plays. The best level only adds its rating. */
async function waitsOf(variant: Variant, ratings: readonly number[], seed: number): Promise<number[][]> {
  const waits: number[][] = [];
  for (let level = 1; level <= REFERENCE_LEVEL; level++) {
    const row: number[] = [];
    for (let weaker = 1; weaker < level; weaker++)
      row.push(await evenWait(variant, [weaker, level], 3 * (ratings[weaker - 1] - ratings[level - 1]), seed));
    waits.push(row);
  }
  const best = [...waits[REFERENCE_LEVEL - 1], 0].map((wait) => wait + ratings[REFERENCE_LEVEL - 1]);
  return [...waits, best].map((row) => row.map((wait) => Math.round(wait)));
}

export async function rateLevels(variant: Variant, games: number, seed: number): Promise<LevelRatings> {
  const distance = new WayCounter(variant).count(startPosition(variant), 0) as number;
  const slownesses: number[] = [];
  const variances: number[] = [];
  for (let level = 1; level <= MAX_LEVEL; level++) {
    const count = level === MAX_LEVEL ? BEST_SHARE * games : games;
    const margins = level === REFERENCE_LEVEL ? [0] : await marginsOf(variant, level, count, seed + level);
    const samples = margins.map((margin) => slownessOfMoves(margin, distance));
    const mean = meanOf(samples);
    slownesses.push(mean);
    if (level < REFERENCE_LEVEL) variances.push(meanOf(samples.map((sample) => (sample - mean) ** 2)));
    console.error(`level ${level}: ${meanOf(margins).toFixed(1)} moves behind level ${REFERENCE_LEVEL}`);
  }
  const ratings = slownesses.map((slowness) => movesOfSlowness(slowness - slownesses[MAX_LEVEL - 1], distance));
  return {
    distance,
    noise: Number(Math.sqrt(meanOf(variances)).toFixed(3)),
    ratings: ratings.map((rating) => Number(rating.toFixed(1))),
    waits: await waitsOf(variant, ratings, seed),
  };
}
