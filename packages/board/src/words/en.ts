import type { RefusalCode } from "@halma/core/errors";

export type ButtonName = "start" | "back" | "play" | "pause" | "forward" | "end" | "takeBack" | "rotate";

/** Each {name} is filled in by `Localizer.say`. */
export interface Words {
  /** By seat: its colour. */
  readonly seats: readonly string[];
  readonly board: string;
  readonly keys: string;
  readonly reachable: string;
  readonly toMove: string;
  readonly thinking: string;
  readonly passes: string;
  readonly wins: string;
  readonly teamWins: string;
  readonly draw: string;
  readonly finished: string;
  readonly out: string;
  readonly lot: string;
  readonly byHops: string;
  readonly stopHere: string;
  readonly find: string;
  readonly right: string;
  readonly mistake: string;
  readonly solved: string;
  readonly buttons: Readonly<Record<ButtonName, string>>;
  readonly moves: string;
  readonly chances: string;
  readonly finishesIn: string;
  readonly dead: string;
  readonly playAgain: string;
  readonly engineFailed: string;
  readonly gameFailed: string;
  readonly tryAgain: string;
  /** Why a move is refused, here and in the app. English needs few, since core's own reasons are in English. */
  readonly refusals: Readonly<Partial<Record<RefusalCode, string>>>;
}

export const en: Words = {
  seats: ["Red", "Blue", "Yellow", "Green", "Pink", "Black"],
  board: "Halma board",
  keys: "Arrows, N and P move. Enter picks and places, Shift+Enter adds one hop, Escape cancels.",
  reachable: "reachable",
  toMove: "{seat} to move",
  thinking: "{seat} is thinking…",
  passes: "{seat} has no move and passes",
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
  refusals: { "wrong-turn": "it is {seat}'s turn" },
};
