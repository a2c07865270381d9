import type { RefusalCode } from "@halma/core/errors";

/** The English phrases, which every language must have too. Each {name} is filled in by `Localizer.say`. */
const PHRASES = {
  board: "Halma board",
  keys: "Arrows, N and P move. Enter picks and places, Shift+Enter adds one hop, Escape cancels.",
  reachable: "reachable",
  blocked: "blocked",
  toMove: "{seat} to move",
  thinking: "{seat} is thinking…",
  passes: "{seat} has no move and passes",
  waits: "{seat} waits. Passes to come: {count}",
  wins: "{seat} wins",
  teamWins: "{seat} and {partner} win",
  draw: "Draw",
  finished: "Finished",
  out: "{seat} is out",
  lot: "{seat} starts, by lot",
  byHops: "Hop by hop",
  stopHere: "Stop here",
  find: "Find the best move",
  right: "Right. Go on",
  mistake: "Not that move. Try again",
  solved: "Solved!",
  buttons: {
    start: "To the start",
    back: "Back",
    play: "Play through",
    pause: "Pause",
    forward: "Forward",
    end: "To the end",
    takeBack: "Take back",
    rotate: "Rotate",
  },
  moves: "Moves",
  chances: "Chances of winning",
  dead: "Dead position: nobody can ever finish.",
  playAgain: "Play again",
  engineFailed: "The engine could not be loaded.",
  gameFailed: "The game could not be loaded.",
  tryAgain: "Try again",
  finishesIn: "{seat} finishes in {moves}",
};

export type ButtonName = keyof typeof PHRASES.buttons;

export interface Words extends Readonly<typeof PHRASES> {
  /** By seat: its colour. */
  readonly seats: readonly string[];
  /** Why a move is refused, here and in the app. English needs few, since core's own reasons are in English. */
  readonly refusals: Readonly<Partial<Record<RefusalCode, string>>>;
}

export const en: Words = {
  ...PHRASES,
  seats: ["Red", "Blue", "Yellow", "Green", "Pink", "Black"],
  refusals: {
    "wrong-turn": "it is {seat}'s turn",
    handicap: "{seat} has a handicap, and waits until round {round} is over",
    "no-return": "a piece that has left its home may not end a move there",
    "forced-exit": "a piece must leave home while one can",
    "forced-advance": "a piece at home must move away from the corner",
  },
};
