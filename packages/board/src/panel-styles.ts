import { type CSSResult, css } from "lit";

/** For the element's own box, and what it shows beside the view. */
export const panelStyles: CSSResult = css`
  :host { display: flow-root; width: fit-content; height: fit-content; max-width: 100%; }
  :host([hidden]) { display: none; }
  .sizer { --width: calc(36rem * var(--share)); display: grid; grid-template-columns: minmax(min(30vw, 9rem, var(--width)), var(--width)); }
  .sizer.wide { --width: max(40rem, 18rem + 36rem * var(--share)); }
  .box { container-type: inline-size; margin-inline: auto; }
  .side { display: flex; flex-direction: column; gap: .4em; padding: 0 .6em .6em; }
  [part=controls] { display: flex; flex-wrap: wrap; }
  [part=controls] button { flex: 1 1 2em; min-width: 0; height: 2.8em; }
  [part=controls] svg { width: 1.5em; vertical-align: middle; fill: none; stroke: currentColor; stroke-width: 2.2; }
  [aria-disabled=true] { opacity: .35; pointer-events: none; }
  [part=moves] {
    position: relative; height: 10em; padding: .5em; overflow: auto; overflow-wrap: anywhere; border-radius: 5px;
    background: #0004; font-size: .93em; scrollbar-color: #fff5 #0000;
  }
  [part=move] { min-height: 24px; padding: 0 .3em; text-align: left; }
  [part=move] small { opacity: .8; }
  [part=comment] { display: block; margin: .15em .3em .3em; font-style: italic; }
  [part=variation] { margin: .15em 0 .15em .4em; padding-left: .3em; border-left: 2px solid #fff4; }
  [part=names] { margin-bottom: .4em; }
  [part=moves] b { display: inline-block; }
  [part=names] b { margin-right: .6em; padding-left: .4em; border-left: .6em solid var(--fill); }
  [part=analysis] { height: 5.9em; }
  [part=analysis] p { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; font-size: .93em; }
  [part=bar] { display: block; width: 100%; height: 1.5em; margin-bottom: .4em; border-radius: 5px; background: #0004; }
  rect:not(.seat-5) { fill: var(--fill); }
  text { fill: var(--mark); font-size: .87em; font-weight: 700; text-anchor: middle; }
  [part=error] { grid-column: 1/-1; margin: 0 .6em .6em; padding: .5em .75em; border-radius: 5px; background: #fde8e4; color: #7a1a08; overflow-wrap: anywhere; }
  [part=error] button { padding: .2em .5em; border: 1px solid; }
  @container (min-width: 40rem) {
    :not(.below) > .wide { grid-template-columns: minmax(0, 1fr) clamp(16rem, 32%, 22rem); }
    :not(.below) > .wide .side { padding: .7em .7em .2em 0; }
    :not(.below) > .wide [part=moves] { flex: 1 1 0; }
  }
  :is(.beside, .below) [part=frame] { height: 100%; grid-template-rows: minmax(0, 1fr); overflow: hidden; }
  .box.beside [part=frame] { grid-template-columns: minmax(0, 1fr) min(16rem, 50%); }
  .box.beside .side { padding: .7em .7em .2em 0; }
  .beside [part=moves] { flex: 1 1 0; }
  .below [part=moves] { height: 4em; }
  @media (forced-colors: active) {
    [part=moves] { border: 1px solid; background: Canvas; color: CanvasText; }
  }
  @media print {
    [part=controls] { display: none; }
    [part=frame] [part=moves] { flex: none; height: auto; background: none; }
  }
`;
