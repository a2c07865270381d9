import type { GameNode, Seat, Square } from "@halma/core";
import type { Layout } from "../diagram/layout.js";
import { boardSvg, pieceSvg, type SvgOptions, shapeSvg, trailSvg } from "../diagram/svg.js";
import { type Frame, framesOf } from "./frames.js";

/** The beginning of a frame in which a piece is on its way. No frame is shorter. */
const SLIDE_MILLISECONDS = 150;

/** Where one piece is, and when. */
interface Track {
  readonly seat: Seat;
  readonly stops: { readonly time: number; readonly square: Square }[];
  /** When it leaves the board, as a seat that resigns does. */
  end?: number;
}

const squareNow = ({ stops }: Track): Square => stops[stops.length - 1].square;

function tracksOf(frames: readonly Frame[], starts: readonly number[]): Track[] {
  const tracks = frames[0].position.pieces.flatMap((squares, seat) =>
    squares.map((square): Track => ({ seat, stops: [{ time: 0, square }] })),
  );
  for (const [index, { position, trail }] of frames.entries()) {
    const time = starts[index];
    const [from, to] = trail.slice(-2);
    const present = tracks.filter(({ end }) => end === undefined);
    const moving = present.find((track) => squareNow(track) === from);
    moving?.stops.push({ time, square: from }, { time: time + SLIDE_MILLISECONDS, square: to });
    for (const track of present) if (position.pieces[track.seat].length === 0) track.end = time;
  }
  return tracks;
}

/** Writes SMIL, which plays in an `<img>` too. Every part repeats over the whole length, so they all keep in step. */
class Timeline {
  constructor(private readonly length: number) {}

  /** Visible from one time to another. A program that cannot animate shows what is there at the start. */
  during(from: number, to: number, content: string): string {
    const timing = this.timing([0, from, to]);
    const animation = `<animate attributeName="visibility" calcMode="discrete" values="hidden;visible;hidden" ${timing}/>`;
    return `<g${from > 0 ? ' visibility="hidden"' : ""}>${animation}${content}</g>`;
  }

  along(track: Track, layout: Layout, content: string): string {
    const stops = [...track.stops, { time: this.length, square: squareNow(track) }];
    const corners = stops.map(({ square }) => layout.cornerOf(square));
    const timing = this.timing(stops.map(({ time }) => time));
    const animation = `<animateTransform attributeName="transform" type="translate" values="${corners.join(";")}" ${timing}/>`;
    const piece = `<g transform="translate(${corners[0]})">${animation}${content}</g>`;
    return track.end === undefined ? piece : this.during(0, track.end, piece);
  }

  private timing(times: readonly number[]): string {
    const shares = times.map((time) => Number((time / this.length).toFixed(6)));
    return `keyTimes="${shares.join(";")}" dur="${this.length / 1000}s" repeatCount="indefinite"`;
  }
}

/** A picture that plays a line of moves from the root, again and again. */
export function renderAnimatedSvg(line: readonly GameNode[], options: SvgOptions = {}): string {
  const frames = framesOf(line, options);
  const starts = [0];
  for (const [index, { milliseconds }] of frames.entries()) starts.push(starts[index] + milliseconds);
  const timeline = new Timeline(starts[frames.length]);
  const byFrame = (draw: (frame: Frame) => string): string[] =>
    frames
      .map(draw)
      .flatMap((content, index) => (content ? timeline.during(starts[index], starts[index + 1], content) : []));
  const { position } = frames[0];
  return boardSvg(position, { title: `Halma game (${position.variant.name})`, ...options }, (layout) => [
    ...byFrame(({ trail }) => (trail.length > 0 ? trailSvg(layout, trail) : "")),
    ...tracksOf(frames, starts).map((track) => timeline.along(track, layout, pieceSvg(layout, track.seat, options))),
    ...byFrame(({ shapes }) => shapes.map((shape) => shapeSvg(layout, shape)).join("")),
  ]);
}
