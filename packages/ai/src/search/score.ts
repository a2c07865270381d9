/** A win on the spot. Each ply until it comes takes 1 off. */
export const WIN = 10_000_000;
export const INFINITE: number = 2 * WIN;
export const MAX_PLY = 64;

/** Whether a score stands for the end of the game rather than for a judgement. */
export function isDecisive(score: number): boolean {
  return Math.abs(score) > WIN / 2;
}
