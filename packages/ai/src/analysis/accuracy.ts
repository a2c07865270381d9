/** The average of e to the minus loss. It has an entry of its own, for pages that load the engine only when needed. */
export function accuracyOf(moves: readonly { readonly loss: number }[]): number | null {
  return moves.length === 0 ? null : moves.reduce((sum, { loss }) => sum + Math.exp(-loss), 0) / moves.length;
}
