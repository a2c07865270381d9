import type { ReactiveController, ReactiveElement } from "lit";

/** Whether an element is in the viewport of a tab that is shown. A change updates the element. */
export class Visibility implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #update: () => void;
  #observer: IntersectionObserver | undefined;
  #intersects = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#update = () => host.requestUpdate();
    host.addController(this);
  }

  get isInSight(): boolean {
    return this.#intersects && !document.hidden;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#intersects = entries[entries.length - 1].isIntersecting;
      this.#update();
    });
    this.#observer.observe(this.#host);
    document.addEventListener("visibilitychange", this.#update);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#intersects = false;
    document.removeEventListener("visibilitychange", this.#update);
  }
}
