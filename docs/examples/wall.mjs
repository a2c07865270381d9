// A bot that never races. It empties its home's corner, and holds every square from which a step or a jump leads there.
// It is for two players on a square board: halma stats --engine greedy --engine module,path=wall.mjs

/** @param {import("halma/tournament").Turn} turn */
export default function chooseMove({ position, legalMoves }) {
  const corner = position.turn === 0 ? 0 : position.variant.size - 1;

  function worthOf(square) {
    const files = Math.abs(square.charCodeAt(0) - "a".charCodeAt(0) - corner);
    const ranks = Math.abs(Number(square.slice(1)) - 1 - corner);
    const distance = Math.max(files, ranks);
    if (distance === 0) return -2;
    const isInLine = files === 0 || ranks === 0 || files === ranks;
    return isInLine && distance <= 2 ? 1 : 0;
  }

  function gainOf(move) {
    const path = move.split("-");
    return worthOf(path.at(-1)) - worthOf(path[0]);
  }

  return legalMoves.toSorted((a, b) => gainOf(b) - gainOf(a))[0];
}
