import type { GameNode, Position } from "@halma/core";
import { renderSvg, type SvgOptions } from "@halma/notation";
import { pictureSize } from "@halma/notation/diagram";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Download } from "lucide";
import { settings } from "../state/settings.js";
import { button, download } from "../ui/controls.js";
import { problemView, reasonView, reportFault } from "../ui/faults.js";
import { canvasOf } from "../ui/pictures.js";
import { View } from "../ui/view.js";

const PNG_PIXELS = 1280;
const SVG_TYPE = "image/svg+xml";

const withPieces = (options: SvgOptions): SvgOptions => ({
  ...options,
  pieces: settings.value.pieces === "discs" ? "discs" : "pawns",
});

export function stillButtons(position: Position, options: SvgOptions): TemplateResult[] {
  const picture = (width?: number): string => renderSvg(position, { ...withPieces(options), width });
  async function savePng(): Promise<void> {
    const { canvas } = await canvasOf(picture(pictureSize(position.variant, options, PNG_PIXELS).width));
    download("halma.png", await canvas.convertToBlob(), "image/png");
  }
  return [
    button("SVG", () => download("halma.svg", picture(), SVG_TYPE), { icon: Download }),
    button("PNG", () => savePng().catch(reportFault), { icon: Download }),
  ];
}

/** Saves a line of moves as an animation. Taking the element off the page cancels that. */
@customElement("halma-animation-buttons")
export class AnimationButtons extends View {
  /** From the root. */
  @property({ attribute: false }) line: readonly GameNode[] = [];
  @property({ attribute: false }) options: SvgOptions = {};
  @state() private progress: number | undefined;
  @state() private fault: unknown;

  protected override render(): TemplateResult {
    const isIdle = this.progress === undefined;
    return html`<div class="row">
        ${button("GIF", isIdle && (() => this.save("gif")), { icon: Download })}
        ${button(msg("Animated SVG"), isIdle && (() => this.save("svg")), { icon: Download })}
        ${isIdle ? nothing : html`<progress aria-label="GIF" .value=${this.progress ?? 0}></progress>`}
      </div>
      ${this.fault ? problemView(reasonView(this.fault)) : nothing}`;
  }

  private async save(format: "gif" | "svg"): Promise<void> {
    const { line, signal } = this;
    const options = withPieces(this.options);
    async function rasterise(svg: string): Promise<Uint8Array> {
      signal.throwIfAborted();
      const context = await canvasOf(svg, "white");
      return new Uint8Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
    }
    const onProgress = (share: number): void => {
      this.progress = share;
    };
    this.progress = 0;
    this.fault = undefined;
    try {
      const { renderAnimatedSvg, renderGif } = await import("@halma/notation/animation");
      if (format === "svg") download("halma-game.svg", renderAnimatedSvg(line, options), SVG_TYPE);
      else download("halma-game.gif", await renderGif(line, { ...options, rasterise, onProgress }), "image/gif");
    } catch (error) {
      this.fault = error;
    }
    this.progress = undefined;
  }
}
