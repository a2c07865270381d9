// A bot in JavaScript: halma tournament --engine module,path=bot.mjs --engine random

const pointOf = (square) => [square.charCodeAt(0) - 96, Number(square.slice(1))];

/** @param {import("halma/tournament").Turn} turn */
export default function chooseMove({ legalMoves, goal }) {
  // The sum of squared distances to the goal's squares: far pieces count most, so none is left behind.
  const cost = (square) => {
    const [x, y] = pointOf(square);
    return goal.map(pointOf).reduce((sum, [gx, gy]) => sum + (x - gx) ** 2 + (y - gy) ** 2, 0) / goal.length;
  };
  const worth = (move) => {
    const path = move.split("-");
    const entersGoal = !goal.includes(path[0]) && goal.includes(path.at(-1));
    return cost(path[0]) - cost(path.at(-1)) + (entersGoal ? 10 : 0) + 8 * Math.random();
  };
  if (legalMoves.length === 1) return legalMoves[0];
  return legalMoves.map((move) => ({ move, worth: worth(move) })).sort((a, b) => b.worth - a.worth)[0].move;
}
