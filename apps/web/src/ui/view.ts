import { LitElement } from "lit";

const views = new Set<View>();

/** Draws the app anew after a change to the game, the settings or the notices. */
export function redraw(): void {
  for (const view of views) view.requestUpdate();
}

/** An element of the app. It has no shadow root, so that style sheets, labels and forms work across the page. */
export class View extends LitElement {
  private presence = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.presence.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    this.presence = new AbortController();
    views.add(this);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    views.delete(this);
    this.presence.abort();
  }
}
