import { SEAT_COLOURS } from "@halma/notation/internal";
import { type CSSResult, css, unsafeCSS } from "lit";

const seats = SEAT_COLOURS.map(
  ({ fill, edge, mark }, seat) => `.seat-${seat} { --fill: ${fill}; --edge: ${edge}; --mark: ${mark} }`,
);

export const styles: CSSResult = css`
  ${unsafeCSS(seats.join(""))}
  :host { display: block; width: 36rem; max-width: 100%; }
  :host([hidden]) { display: none; }
  .frame { container-type: inline-size; padding: 1.2%; border-radius: 6px; background: light-dark(#4a3826, #33281c); }
  .labelled { padding: 4.2%; }
  .board { position: relative; aspect-ratio: 1; user-select: none; -webkit-tap-highlight-color: transparent; }
  .grid, .board svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .board svg { pointer-events: none; }
  .grid { display: grid; grid-auto-rows: 1fr; }
  [role="row"] { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; }
  [data-square] { background-color: light-dark(#f3e6cb, #cdbb98); touch-action: manipulation; }
  .dark { background-color: light-dark(#dcc59b, #b39c73); }
  .live { cursor: pointer; }
  .target { background-image: radial-gradient(closest-side, #1c5a2bb3 36%, transparent 41%); }
  [aria-selected="true"], .target:hover { box-shadow: inset 0 0 0 100px #2f8f4680; }
  .camp { fill: var(--fill); opacity: 0.2; }
  .fence { stroke: var(--edge); stroke-width: 7; stroke-linecap: square; }
  .trail { fill: none; stroke: #4a3826; stroke-width: 11; stroke-linecap: round; stroke-linejoin: round; opacity: 0.5; }
  .trail path { stroke-width: 30; }
  .piece { fill: var(--fill); stroke: var(--edge); stroke-width: 4; stroke-linejoin: round; }
  .mark { fill: var(--mark); stroke: none; }
  .columns, .rows {
    position: absolute; display: grid; place-items: center; color: #f3e6cb; font: min(2.9cqi, 14px) / 1 system-ui, sans-serif;
  }
  .columns { inset: 100% 0 -4.6%; grid-auto-flow: column; grid-auto-columns: 1fr; }
  .rows { inset: 0 100% 0 -4.6%; grid-auto-rows: 1fr; }
  .status { display: flex; align-items: center; gap: 0.4em; min-height: 2.6em; margin: 0; }
  .status svg { flex: none; width: 1.6em; height: 1.6em; }
  .status b { flex: none; font-weight: 600; }
  .status span { margin-left: auto; font-size: 0.875em; line-height: 1.2; text-align: right; }
  .error { margin: 0; padding: 0.5em 0.75em; border-radius: 6px; background: #fde8e4; color: #7a1a08; overflow-wrap: anywhere; }
`;
