import { seatName } from "@halma/core";
import { STAR_ROW_HEIGHT } from "@halma/core/topology";
import { HOLE_RADIUS, SEAT_COLOURS, SHAPE_COLOURS } from "@halma/notation/diagram";
import { type CSSResult, css, unsafeCSS } from "lit";

const seats = SEAT_COLOURS.map(({ fill, edge, mark }, seat) => {
  const property = `--halma-seat-${seatName(seat).toLowerCase()}`;
  return unsafeCSS(`.seat-${seat} { --fill: var(${property}, ${fill}); --edge: ${edge}; --mark: ${mark}; }`);
});

// Everything stands on the board's own frame, so it is legible on any page.
const board = css`
  :host {
    display: block; color-scheme: light dark;
    font: 15px/1.35 system-ui, sans-serif; direction: ltr; text-align: left; white-space: normal;
  }
  * { box-sizing: border-box; }
  p { margin: 0; }
  [part=frame] {
    --accent: var(--halma-accent, #17753a);
    display: grid; grid-template-columns: 100%; border-radius: 8px; print-color-adjust: exact; break-inside: avoid;
    background: var(--halma-frame, light-dark(#4a3826, #2c241b)); color: var(--halma-text, #f6ecd7);
  }
  .main { container-type: inline-size; display: flex; flex-direction: column; min-height: 0; }
  .stage {
    container-type: size; flex: 1 1 auto; display: grid; place-content: center; min-height: 0;
    aspect-ratio: max(var(--aspect), var(--min-aspect, 0)); width: 96.4cqi; margin: 1.8cqi 1.8cqi 0;
  }
  .labelled {
    --edge-width: clamp(14px, 4.2cqi, 26px);
    width: calc(98.2cqi - var(--edge-width)); margin: 1.8cqi 1.8cqi var(--edge-width) var(--edge-width);
  }
  .stage:not(.labelled):nth-last-child(2) { margin-bottom: 1.8cqi; }
  [part=board] {
    container-type: inline-size; position: relative; width: min(100cqw, 100cqh * var(--aspect)); aspect-ratio: var(--aspect);
    user-select: none; -webkit-user-select: none;
  }
  [role=grid], [role=grid] + svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  [role=grid] + svg { pointer-events: none; }
  [role=grid], .rows { display: grid; grid-auto-rows: minmax(0, 1fr); }
  [role=row], .columns { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); }
  .columns, .rows { --edge-width: clamp(14px, 4.2cqi / min(1, var(--aspect)), 26px); position: absolute; place-items: center; font-size: clamp(8px, 2.7cqi / min(1, var(--aspect)), 14px); }
  .columns { inset: 100% 0 auto; height: var(--edge-width); }
  .rows { inset: 0 100% 0 auto; width: var(--edge-width); }
  [part~=square] {
    background-color: var(--halma-light, light-dark(#f3e6cb, #cdbb98)); touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  [part~=dark] { background-color: var(--halma-dark, light-dark(#dcc59b, #b39c73)); }
  [part~=blocked] { background-color: var(--halma-frame, light-dark(#4a3826, #2c241b)); }
  [part~=movable] { cursor: grab; touch-action: none; }
  .painting [part~=square] { cursor: crosshair; touch-action: none; }
  [part~=target] { cursor: pointer; background-image: radial-gradient(closest-side, var(--accent) 32%, #0000 38%); }
  [aria-selected=true], [part~=target]:hover { box-shadow: inset 0 0 0 200px color-mix(in srgb, var(--accent) 45%, #0000); }
  @media (hover: hover) { .painting [part~=square]:hover { box-shadow: inset 0 0 0 200px #17753a44; } }
  :focus-visible { outline: 2px solid; outline-offset: -2px; }
  [part~=square]:focus-visible { outline: 3px solid #111; outline-offset: -3px; }
  svg { stroke-linecap: round; stroke-linejoin: round; }
  .camp { fill: var(--fill); opacity: .2; }
  .fence { stroke: var(--edge); stroke-width: 7; }
  .lines { stroke: #4a3826; stroke-width: 3; opacity: .3; }
  .hatching { stroke: #a98d60; stroke-width: 4; stroke-linecap: butt; opacity: .5; }
  .shade { fill: #000; stroke: none; opacity: .18; }
  .shine { fill: #fff; stroke: none; opacity: .55; }
  .trail { fill: none; stroke: var(--halma-trail, #4a3826); stroke-width: 10; opacity: .5; }
  .trail path { stroke-width: 28; }
  [part=preview] { stroke: var(--accent); opacity: .85; }
  .piece { fill: var(--fill); stroke: var(--edge); stroke-width: 4; }
  .mark { fill: var(--mark); stroke: none; }
  .shape { color: var(--accent); fill: none; stroke: currentColor; stroke-width: 9; opacity: .8; }
  .shape polyline { stroke-width: 18; }
  .shape polygon { fill: currentColor; stroke: none; }
  .red { color: ${unsafeCSS(SHAPE_COLOURS.red)}; }
  .blue, .faint { color: ${unsafeCSS(SHAPE_COLOURS.blue)}; }
  .yellow { color: ${unsafeCSS(SHAPE_COLOURS.yellow)}; }
  .faint { opacity: .3; }
  [part=status] { display: flex; align-items: center; gap: .5em; min-height: 3.2em; padding: .2em max(1.8cqi, .5em); }
  [part=status] svg { flex: none; width: 2em; padding: .15em; border-radius: 50%; background: #f3e6cb; }
  [role=status] { flex: 1; min-width: 0; line-height: 1.15; overflow-wrap: anywhere; }
  [role=status] b { margin-right: .5em; }
  [role=status] span { display: inline-block; font-size: .87em; }
  @container (width < 15rem) { [part=status] { font-size: 12px; } [part=status] button { display: none; } }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  button { padding: 0; border: 0; border-radius: 5px; background: none; color: inherit; font: inherit; cursor: pointer; }
  button:hover { background: #fff2; }
  [part=status] button { padding: .55em .6em; border: 1px solid #fff6; font-size: .8em; }
  button[aria-pressed=true], button[aria-current=true] { background: #f3e6cb; color: #2b2118; }
  @media (forced-colors: active) {
    [part=frame] { --accent: Highlight; border: 1px solid; background: Canvas; color: CanvasText; }
    [part=board] { forced-color-adjust: none; }
    [part~=square] { background-color: Canvas; border: .5px solid GrayText; }
    [part~=blocked] { background-color: GrayText; }
    [part~=square]:focus-visible { outline-color: CanvasText; }
    .piece, .fence, [part=last-move] { stroke: CanvasText; }
    .shape { color: LinkText; }
    button[aria-pressed=true], button[aria-current=true] { outline: 2px solid Highlight; }
  }
  @media print {
    :host { color-scheme: light; }
    [part=frame] { display: block; background: none; color: #000; }
    [part=board] { outline: 2px solid; }
    [part=status] button { display: none; }
  }
`;

// The holes are cells of the grid, one unit wide, in centred rows. A unit is the distance between two holes.
const star = css`
  .star {
    --unit: calc(100cqi / var(--columns)); border-radius: 50%; box-shadow: inset 0 0 2.5cqi #4a382666;
    background: var(--halma-light, light-dark(#f3e6cb, #d6c5a3));
  }
  .star [role=grid] { grid-auto-rows: calc(var(--unit) * ${unsafeCSS(STAR_ROW_HEIGHT)}); align-content: center; }
  .star [role=row] { grid-auto-columns: var(--unit); justify-content: center; }
  .star [part~=square] {
    --hole: var(--halma-dark, light-dark(#a98d60, #927851)); --halo: #0000;
    box-shadow: none;
    background: radial-gradient(circle closest-side, var(--hole) ${unsafeCSS((2 * HOLE_RADIUS) / STAR_ROW_HEIGHT - 3)}%, var(--halo) ${unsafeCSS((2 * HOLE_RADIUS) / STAR_ROW_HEIGHT + 3)}% 94%, #0000);
  }
  .star [part~=target] { --hole: var(--accent); --halo: color-mix(in srgb, var(--accent) 25%, #0000); }
  .star [aria-selected=true], .star :focus-visible { border-radius: 50%; }
  .star [aria-selected=true] { box-shadow: 0 0 0 calc(var(--unit) / 8) var(--accent); background: var(--accent); }
  .star [part~=target]:hover, .star .painting [part~=square]:hover { --halo: color-mix(in srgb, var(--accent) 60%, #0000); }
  .star [part~=square]:focus-visible { outline-offset: 1px; }
  .star .lines { stroke-width: 5; }
  .star .shape { stroke-width: 14; }
  .star .shape polyline { stroke-width: 28; }
  .star .shape polygon { stroke: currentColor; }
  .star .camp { stroke: var(--fill); stroke-width: 100; opacity: .3; }
  .star text { fill: #4a3826; font-size: 32px; text-anchor: middle; }
  @container (width < 23rem) { .star text { font-size: 40px; } }
  @media (forced-colors: active) {
    .star { background: Canvas; outline: 1px solid CanvasText; }
    .star [part~=square] { border: 0; }
    .star text { fill: CanvasText; }
  }
`;

/** For the shadow root that a `BoardView` is rendered in, inside an element with `part="frame"`. */
export const viewStyles: CSSResult[] = [...seats, board, star];
