// For a browser, which has a document of its own.
export { draw, type Figure } from "./figure.js";
export { legalMoves, lengths, winsByOrder, winsBySeat } from "./study/plots.js";
