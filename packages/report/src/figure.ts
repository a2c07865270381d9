import { type PlotOptions, plot } from "@observablehq/plot";

/** A plot without its legend, which the page draws as text that can wrap. */
export interface Figure {
  readonly title: string;
  readonly caption: string;
  readonly legend?: readonly (readonly [label: string, colour: string])[];
  readonly options: PlotOptions;
}

/** Okabe and Ito's palette for colour-blind readers. */
export const COLOURS: readonly string[] = ["#0b7fc2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8a8a8a"];

const MAX_LABEL = 16;
const FRAME = { width: 420, height: 240, marginTop: 28, marginLeft: 52, marginRight: 24, marginBottom: 42 };

/** The frame of a plot with a row for each name. */
export function byName(domain: readonly string[]): PlotOptions {
  const label = (name: string): string => (name.length > MAX_LABEL ? `${name.slice(0, MAX_LABEL - 1)}…` : name);
  const marginLeft = 16 + 7.5 * Math.max(...domain.map((name) => label(name).length));
  return {
    height: 56 + 32 * domain.length,
    marginTop: 10,
    marginLeft,
    y: { domain, label: null, tickFormat: label, tickSize: 0 },
  };
}

/** A figure as an SVG element, of the page's own document unless its options give another. */
export function draw({ title, caption, options }: Figure): ReturnType<typeof plot> {
  const svg = plot({ ...FRAME, ...options });
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${title}. ${caption}`);
  // Plot labels its groups, which is not allowed on elements without a role.
  for (const group of Array.from<typeof svg>(svg.querySelectorAll("[aria-label]"))) group.removeAttribute("aria-label");
  return svg;
}
