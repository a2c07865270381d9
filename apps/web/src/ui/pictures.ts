import type { Position, Seat } from "@halma/core";
import { renderSvg, type SvgOptions } from "@halma/notation";
import { PAWN_PATH, SEAT_COLOURS, SEAT_MARKS } from "@halma/notation/diagram";
import { html, type TemplateResult } from "lit";

export function pawn(seat: Seat): TemplateResult {
  const { fill, edge, mark } = SEAT_COLOURS[seat];
  return html`<svg class="pawn" viewBox="0 0 100 100" aria-hidden="true">
    <path d=${PAWN_PATH} fill=${fill} stroke=${edge} stroke-width="4" /><path d=${SEAT_MARKS[seat]} fill=${mark} />
  </svg>`;
}

const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A still picture, beside words that say what it shows. */
export function thumbnail(position: Position, options: SvgOptions = {}): TemplateResult {
  return html`<img class="thumbnail" alt="" src=${svgAddress(renderSvg(position, { coordinates: false, ...options }))} />`;
}

/** Draws an SVG document at its own size, over a background if one is given. */
export async function canvasOf(svg: string, background = "transparent"): Promise<OffscreenCanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  return context;
}
