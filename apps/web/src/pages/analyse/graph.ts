import type { StoredMove } from "@halma/analysis/reports";
import type { GameNode } from "@halma/core";
import { sidesOf } from "@halma/core/rules";
import { CHART_COLOURS } from "@halma/notation/diagram";
import { msg } from "@lit/localize";
import { html, svg, type TemplateResult } from "lit";

/** The sides' chances of winning, stacked, along the main line. A click picks the nearest move. */
export function graphView(
  line: readonly GameNode[],
  review: ReadonlyMap<GameNode, StoredMove>,
  current: GameNode,
  pick: (node: GameNode) => void,
): TemplateResult {
  const { variant } = line[0].position;
  const last = line.length - 1;
  const moves = [...review.values()];
  const points = [{ ply: 0, winChances: moves[0].best.winChances }, ...moves];
  const top = (chances: readonly number[], side: number): number =>
    1 - chances.slice(0, side + 1).reduce((sum, chance) => sum + chance, 0);
  const area = (side: number): unknown =>
    svg`<path fill=${CHART_COLOURS[side]} d="M0 1 ${points.map(({ ply, winChances }) => `L${ply} ${top(winChances, side).toFixed(3)}`).join("")}V1z" />`;
  const dot = ({ ply, mark, winChances }: StoredMove): unknown => {
    const at = `M${ply} ${Math.max(0.07, Math.min(0.93, top(winChances, 0)))}h0`;
    return mark && svg`<path class="halo" d=${at} /><path class="dot ${mark}" d=${at} />`;
  };
  const onClick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pick(line[Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last)))]);
  };
  const shown = current === line[current.ply] ? `M${current.ply} 0V1` : "";
  return html`<svg class="graph" role="img" aria-label=${msg("Win chances through the game")} viewBox="0 0 ${last} 1" preserveAspectRatio="none" @click=${onClick}>
    ${sidesOf(variant).reverse().map(area)}
    <path class="middle" d="M0 .5H${last}" /><path class="now" d=${shown} />${moves.map(dot)}
  </svg>`;
}
