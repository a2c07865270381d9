// One estimate of when each side will win gives the lead, the win chances and the favourite, so they cannot disagree.
import type { Position, Seat } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import {
  hasFinished,
  movesUntil,
  NOBODY,
  seatsOfSide,
  sideCount,
  sideOf,
  sidesOf,
  strandedSeats,
  walledPieces,
} from "@halma/core/rules";
import type { Cell } from "@halma/core/topology";
import { blocksToLimit, winnerByBlock } from "../eval/blocks.js";
import type { ScoredLine } from "../job.js";
import { isDecisive } from "../search/score.js";
import { calibrationFor, chancesOf, leadsInMoves, type Times, timesOf } from "./calibration.js";
import { boardAfter, type LeadEstimator, timeOfMove } from "./lead-estimate.js";

export const NEVER: number = Number.POSITIVE_INFINITY;

/** The walled pieces that no limit frees in time. Only a home limit among several sides can, by lifting a seat's pieces. */
function stuckPieces(board: Board): ReadonlySet<Cell> {
  const { variant } = board;
  return variant.homeLimit === null || sideCount(variant) === 2 ? walledPieces(board) : new Set();
}

/** By side: in how many rounds the home limit puts it out, because a piece is stuck at home, or more are there than it has moves left. */
function homeLimitTimes(position: Position, afterFirstMove: Board): number[] {
  const { variant, turn } = position;
  const { owner, topology } = afterFirstMove;
  const stuckAtHome = [...stuckPieces(afterFirstMove)].filter((cell) => topology.homeOwner[cell] === owner[cell]);
  const timeOf = (seat: Seat): number => {
    if (variant.homeLimit === null || position.done.some((exit) => exit.seat === seat)) return NEVER;
    const moves = movesUntil(position, seat, variant.homeLimit);
    const isStuck = stuckAtHome.some((cell) => owner[cell] === seat);
    const isDoomed = isStuck || afterFirstMove.piecesAtHome(seat) > moves - Number(seat === turn);
    return isDoomed ? timeOfMove(position, seat, moves) : NEVER;
  };
  return sidesOf(variant).map((side) => Math.min(...seatsOfSide(variant, side).map(timeOf)));
}

/** By side: in how many rounds the move limit puts it out, unless it finishes. `arrivals` is by seat. */
function moveLimitTimes(position: Position, moveLimit: number, arrivals: readonly number[]): number[] {
  const timeOf = (seat: Seat): number => timeOfMove(position, seat, movesUntil(position, seat, moveLimit));
  return sidesOf(position.variant).map((side) => {
    const seats = seatsOfSide(position.variant, side);
    // A team is out with the first partner that is late.
    const late = seats.filter(
      (seat) => arrivals[seat] > timeOf(seat) && !position.done.some((exit) => exit.seat === seat),
    );
    return late.length > 0 ? Math.min(...late.map(timeOf)) : Math.max(...seats.map(timeOf));
  });
}

/** The least lead of a side that is seen to win. */
const HALF_MOVE = 0.5;
/** What is left to chance until a result has been proved. */
const DOUBT = 0.01;

export interface Forecast {
  /** The mover's side against the others' average, whatever the limits. */
  readonly score: number;
  /** The mover's side against the best rival side. */
  readonly lead: number;
  /** By side. */
  readonly chances: readonly number[];
}

/** The sides that have come first, if any has. */
function winningSides(board: Board): number[] {
  const first = board.variant.playOn ? board.done.find(hasFinished) : undefined;
  const places = board.places();
  return first ? [first.seat] : sidesOf(board.variant).filter((side) => places?.[side] === 1);
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The times of the sides that still play, except for some. */
const timesBut = (times: Times, sides: readonly number[]): number[] =>
  times.flatMap((time, side) => (time === null || sides.includes(side) ? [] : [time]));

/** Under `equal-turns` the second seat's move counts as made at the same time as the first's. */
function withEqualTurns<Time extends number | null>({ variant }: Position, times: readonly Time[]): Time[] {
  const isSecond = (side: number): boolean => variant.equalTurns && side !== variant.first;
  return times.map((time, side) => (time !== null && isSecond(side) ? ((time - HALF_MOVE) as Time) : time));
}

/** Relative times, moved so that they count from now. `arrivals` is by seat. */
function fromNow({ variant }: Position, times: Times, arrivals: readonly number[]): Times {
  const ofSides = times.map((time, side) =>
    time === null ? null : Math.max(...seatsOfSide(variant, side).map((seat) => arrivals[seat])),
  );
  const shift = mean(timesBut(ofSides, [])) - mean(timesBut(times, []));
  return times.map((time) => (time === null ? null : time + shift));
}

/** The side that a limit would put out last wins when the last of its rivals goes, if nobody has finished by then. */
function survivorsOf(times: Times, outTimes: readonly number[]): number[] {
  const playing = [...times.keys()].filter((side) => times[side] !== null);
  const last = Math.max(...playing.map((side) => outTimes[side]));
  const survivors = playing.filter((side) => outTimes[side] === last);
  return playing.length > 1 && (survivors.length === 1 || last !== NEVER) ? survivors : [];
}

/** Puts sides behind all the others, or ahead of them, by half a move at least. */
function reordered(times: Times, sides: readonly number[], where: "ahead" | "behind"): Times {
  const others = timesBut(times, sides);
  const chosen = sides.flatMap((side) => times[side] ?? []);
  const first = Math.min(...chosen, Math.min(...others) - HALF_MOVE);
  return times.map((time, side) => {
    if (time === null || !sides.includes(side)) return time;
    return where === "ahead" ? first : Math.max(time, ...others.map((other) => other + HALF_MOVE));
  });
}

interface Outlook {
  readonly times: Times;
  /** By side: when a limit puts it out, unless it has finished. */
  readonly outTimes: readonly number[];
  /** The sides that can never finish. One may still win by lasting longest. */
  readonly stranded: readonly number[];
  /** The sides that cannot win at all. */
  readonly hopeless: readonly number[];
}

/** The race once the limits, and the goals that are closed for good, have had their say. */
function underRules(position: Position, line: ScoredLine, raceTimes: Times, estimator: LeadEstimator): Outlook {
  const { variant } = position;
  const next = boardAfter(position, { moves: line.moves.slice(0, 1) });
  const homeTimes = homeLimitTimes(position, next);
  let times = raceTimes;
  let outTimes = homeTimes;
  if (variant.moveLimit !== null || homeTimes.some((time) => time !== NEVER)) {
    const arrivals = estimator.arrivals(position, line);
    const moveTimes = variant.moveLimit === null ? homeTimes : moveLimitTimes(position, variant.moveLimit, arrivals);
    times = fromNow(position, times, arrivals);
    outTimes = homeTimes.map((time, side) => Math.min(time, moveTimes[side]));
  }
  [times, outTimes] = [withEqualTurns(position, times), withEqualTurns(position, outTimes)];

  const stranded = strandedSeats(next, stuckPieces(next)).map((seat) => sideOf(variant, seat));
  const playsUntilOut = (side: number): boolean => stranded.includes(side) && outTimes[side] !== NEVER;
  times = times.map((time, side) => (time !== null && playsUntilOut(side) ? outTimes[side] + 1 : time));

  const survivors = survivorsOf(times, outTimes);
  const rivalsOut = (side: number): number =>
    Math.max(...outTimes.filter((_, other) => other !== side && times[other] !== null));
  times = times.map((time, side) =>
    time !== null && survivors.includes(side) ? Math.min(time, rivalsOut(side) + HALF_MOVE) : time,
  );
  const hopeless = sidesOf(variant).filter(
    (side) => (stranded.includes(side) || homeTimes[side] !== NEVER) && !survivors.includes(side),
  );
  return { times: reordered(times, hopeless, "behind"), outTimes, stranded, hopeless };
}

/** A way that is too long may not be the shortest, so only a count of the holes rules out finishing in time. */
function chanceAlone(
  position: Position,
  line: ScoredLine,
  { times, outTimes, hopeless }: Outlook,
  spread: number,
): number {
  const next = boardAfter(position, { moves: line.moves.slice(0, 1) });
  const leastMoves = Math.min(1, line.moves.length) + next.goalHoles(0);
  if (hopeless.length > 0 || leastMoves > outTimes[0]) return 0;
  const lateness = (times[0] ?? 0) - outTimes[0];
  return lateness > 0 ? Math.max(DOUBT, 1 / (1 + Math.exp(lateness / spread))) : 1;
}

/** No side's chance is put above 1 - DOUBT while another still has one. */
function withDoubt(chances: readonly number[], open: Times): number[] {
  const rivals = timesBut(open, []).length - 1;
  if (rivals === 0 || Math.max(...chances) <= 1 - DOUBT) return [...chances];
  return chances.map((chance, side) => (open[side] === null ? 0 : chance > 1 - DOUBT ? 1 - DOUBT : DOUBT / rivals));
}

/** Who comes first at the end of a line, if the search has seen that. A draw has all the sides. */
function winnersAtEnd(position: Position, line: ScoredLine, score: number): number[] {
  const { variant, turn } = position;
  const now = winningSides(boardAfter(position, { moves: [] }));
  if (now.length > 0) return now;
  if (line.proof) return line.proof.winner === null ? sidesOf(variant) : [line.proof.winner];
  // A plan assumes that nobody interferes, and a tree's line is only the likeliest of many.
  const end = boardAfter(position, line.toGo || line.times ? { moves: line.moves.slice(0, 1) } : line);
  if (end.done.length > 0) return winningSides(end);
  if (winnerByBlock(end) !== NOBODY) return [winnerByBlock(end)];
  return variant.equalTurns && blocksToLimit(end, score < 0 ? turn : 1 - turn) ? sidesOf(variant) : [];
}

/** The line's score is held to `maxScore`, so that it does not seem to outrank a better line. */
export function forecastOf(
  position: Position,
  line: ScoredLine,
  estimator: LeadEstimator,
  maxScore: number = Number.POSITIVE_INFINITY,
): Forecast {
  const { variant } = position;
  const own = sideOf(variant, position.turn);
  const calibration = calibrationFor(variant);
  const estimate = estimator.estimate(position, line);

  // Step 1. The race as it stands.
  const leads = leadsInMoves(estimate);
  const sign = isDecisive(line.score) && variant.players > 1 ? Math.sign(line.score) : 0;
  const estimated = leads[own] ?? 0;
  let score = Math.min(maxScore, sign === 0 ? estimated : sign * Math.max(HALF_MOVE, sign * estimated));
  const raceTimes = timesOf(leads).map((time, side) => (side === own ? (time ?? 0) + estimated - score : time));

  // Step 2. The limits, and goals that are closed for good.
  const outlook = underRules(position, line, raceTimes, estimator);
  let { times, hopeless } = outlook;
  if (variant.players === 1) {
    return {
      score,
      lead: score,
      chances: [line.proof ? 1 : chanceAlone(position, line, outlook, calibration.raceSpread[1])],
    };
  }
  // Ground gained is worth nothing to a side that can never finish.
  if (outlook.stranded.includes(own) && hopeless.includes(own)) {
    score = Math.min(maxScore, hopeless.length === times.length ? 0 : Math.min(0, score));
  }

  // Step 3. The end, if the search has seen it.
  const winners = winnersAtEnd(position, line, score);
  const isKnown = line.proof !== undefined || boardAfter(position, { moves: line.moves.slice(0, 1) }).isOver;
  const isSettled = winningSides(boardAfter(position, { moves: [] })).length > 0;
  if (winners.length > 0) {
    times = reordered(times, winners, "ahead");
    hopeless = hopeless.filter((side) => !winners.includes(side));
  } else if (sign > 0) {
    times = reordered(times, [own], "ahead");
  }

  // Step 4. The lead and the chances.
  const rivals = timesBut(times, [own]);
  const gap = rivals.length > 0 ? Math.min(...rivals) - (times[own] ?? 0) : score;
  const lead = winners.length > 1 && winners.includes(own) ? 0 : gap;
  const open = times.map((time, side) => (hopeless.includes(side) ? null : time));
  const shares = times.map((_, side) => (winners.includes(side) ? 1 / winners.length : 0));
  const isCertain = isKnown || isSettled || winners.length > 1;
  if (winners.length > 0) return { score, lead, chances: isCertain ? shares : withDoubt(shares, open) };
  if (open.every((time) => time === null)) return { score, lead: 0, chances: shares };
  return { score, lead, chances: withDoubt(chancesOf(open, estimate, calibration), open) };
}
