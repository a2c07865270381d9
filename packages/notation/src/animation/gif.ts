/// <reference path="./gifenc.d.ts" />
import type { GameNode } from "@halma/core";
import { createError } from "@halma/core/errors";
import { moveAlong } from "@halma/core/rules";
import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc/dist/gifenc.esm.js";
import { SHAPE_COLOURS } from "../diagram/shapes.js";
import { pictureSize, positionSvg, type SvgOptions } from "../diagram/svg.js";
import { type Frame, framesOf } from "./frames.js";

const DEFAULT_SIDE = 480;
const MAX_SIDE = 1280;
/** The most pixels in all frames together, which is what the time to make a GIF depends on. */
const MAX_PIXELS = 1e9;
const COLOURS = 255;
/** GIF's code for drawing the next frame over this one. */
const KEEP_FRAME = 1;

export interface GifOptions extends SvgOptions {
  /** Draws an SVG document at its own size, as opaque RGBA pixels. */
  rasterise(svg: string): Promise<Uint8Array>;
  onProgress?(share: number): void;
}

function checkSize(width: number, height: number, frames: number): void {
  const aspect = width / height;
  const bySide = Math.floor(MAX_SIDE * Math.min(1, aspect));
  const widest = Math.min(bySide, Math.floor(Math.sqrt((MAX_PIXELS * aspect) / frames)));
  if (width <= widest) return;
  const subject = widest < bySide ? `a GIF of ${frames.toLocaleString("en")} frames` : "a GIF";
  throw createError("too-large", `${subject} may be at most ${widest} pixels wide, not ${width}`);
}

/** Frames that between them have every colour of the whole: the ends, and the first with each colour of arrow. */
function samplesOf(frames: readonly Frame[]): Frame[] {
  const withShapes = Object.keys(SHAPE_COLOURS).flatMap(
    (name) => frames.find(({ shapes }) => shapes.some(({ colour }) => colour === name)) ?? [],
  );
  return [...new Set([...frames.slice(0, 2), ...frames.slice(-1), ...withShapes])];
}

function paletteOf(pictures: readonly Uint8Array[]): Palette {
  const all = new Uint8Array(pictures.length * pictures[0].length);
  for (const [index, picture] of pictures.entries()) all.set(picture, index * picture.length);
  return quantize(all, COLOURS);
}

/** A GIF that plays a line of moves from the root, again and again. */
export async function renderGif(line: readonly GameNode[], options: GifOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { rasterise, onProgress } = options;
  const { width, height } = pictureSize(line[0].position.variant, options, DEFAULT_SIDE);
  const frames = framesOf(line, options);
  checkSize(width, height, frames.length);
  async function draw({ position, trail, shapes }: Frame): Promise<Uint8Array> {
    const lastMove = trail.length > 0 ? moveAlong(trail) : null;
    const svg = positionSvg(position, shapes, { ...options, lastMove, width });
    // A copy has a buffer to itself, as the encoder expects.
    return new Uint8Array(await rasterise(svg));
  }

  const colours = paletteOf(await Promise.all(samplesOf(frames).map(draw)));
  const transparentIndex = colours.length;
  const encoder = GIFEncoder();
  let shown: Uint32Array | undefined;
  for (const [index, frame] of frames.entries()) {
    const rgba = await draw(frame);
    const pixels = new Uint32Array(rgba.buffer);
    const indices = applyPalette(rgba, colours);
    // What has not changed is left transparent, which compresses to almost nothing.
    if (shown) for (let at = 0; at < pixels.length; at++) if (pixels[at] === shown[at]) indices[at] = transparentIndex;
    encoder.writeFrame(indices, width, height, {
      palette: shown ? undefined : [...colours, [0, 0, 0]],
      delay: frame.milliseconds,
      transparent: shown !== undefined,
      transparentIndex,
      dispose: KEEP_FRAME,
    });
    shown = pixels;
    onProgress?.((index + 1) / frames.length);
  }
  encoder.finish();
  return encoder.bytes();
}
