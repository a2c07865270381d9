import { fileURLToPath } from "node:url";
import type { RenderedImage } from "@resvg/resvg-js";
import { causeOf, refuse } from "./failure.js";

/** The build puts it beside the command, so that labels look the same on every machine, and on one that has no fonts. */
const FONT_FILE = fileURLToPath(new URL("Roboto_400Regular.ttf", import.meta.url));

/** Draws an SVG document at its own size. */
export async function rasterise(svg: string, background?: string): Promise<RenderedImage> {
  const { Resvg } = await import("@resvg/resvg-js").catch((error) =>
    refuse(`PNG and GIF need the optional package @resvg/resvg-js, and SVG does not (${causeOf(error)})`),
  );
  const font = { loadSystemFonts: false, fontFiles: [FONT_FILE], sansSerifFamily: "Roboto" };
  return new Resvg(svg, { font, background }).render();
}
