import { analyse } from "halma/ai";
import { Analyst } from "halma/analysis";
import { HalmaBoard } from "halma/board";
import { legalMoves, parseVariant, startPosition } from "halma/core";
import { formatMove } from "halma/notation";
import { type BotModule, estimateMatch } from "halma/tournament";

const start = startPosition(parseVariant("8x8"));
const { best } = await analyse(start, { nodes: 100 });
export const bot: BotModule = { default: (turn) => turn.legalMoves[0] };

// @ts-expect-error A move is no text, which only real types can know.
best satisfies string | null;

const moves: string[] = legalMoves(start).map(formatMove);
const kinds = [Analyst, HalmaBoard, estimateMatch].map((value) => typeof value);
console.log([moves.length, best && moves.includes(formatMove(best)), ...kinds].join(" "));
