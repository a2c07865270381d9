import type { AnalysisReport } from "@halma/analysis";
import { messageOf } from "@halma/core/errors";
import { decodeText, formatPosition } from "@halma/notation";
import type { ReactiveController, ReactiveElement } from "lit";
import { askEngine } from "./ask-engine.js";
import { AutoPlay, PAUSE_MILLISECONDS, Task } from "./auto-play.js";
import type { Controller } from "./controller.js";
import { emit } from "./events.js";
import type { BoardProperties } from "./properties.js";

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

const LIVE_ANALYSIS = { nodes: 250_000, movetime: 3000, lines: 3 };

/** Playing through lingers this much longer on a move with a comment or arrows, and on the last. */
const READING_MILLISECONDS = 1800;
/** The wait before a failed load is tried again doubles from the first of these to the second. */
const FIRST_RETRY_MILLISECONDS = 1000;
const LAST_RETRY_MILLISECONDS = 60_000;

/** Starts the work that the element's state calls for, and stops the rest. */
export class BoardScheduler {
  readonly #host: BoardProperties;
  readonly #controller: Controller;
  readonly #autoPlay: AutoPlay;
  readonly #playThrough = new Task();
  readonly #analysis = new Task();
  readonly #download = new Task();
  readonly #retry = new Task();
  #failures = 0;

  constructor(host: BoardProperties, controller: Controller) {
    this.#host = host;
    this.#controller = controller;
    this.#autoPlay = new AutoPlay({
      chooseMove: (position, level, signal) =>
        askEngine(host, (analyst) => analyst.chooseMove(position, { level, signal })),
      play(move, from) {
        const source = controller.mover === "human" ? "user" : "engine";
        const isStale = (): boolean => controller.session.game.current !== from;
        return isStale() || controller.commit(move, source) || isStale();
      },
      onError: (error) => this.#fail("engine", error),
    });
  }

  /** Moves wait for `delay`, which is how long the last one takes to show. Off the page, everything stops. */
  update(delay: number, isInSight = false): void {
    const host = this.#host;
    const controller = this.#controller;
    if (!host.isConnected) {
      for (const task of [this.#autoPlay, this.#playThrough, this.#analysis, this.#download, this.#retry]) task.stop();
      return;
    }
    const { game, hasNext } = controller.session;
    const { current } = game;
    if (controller.isPlayingThrough && isInSight) {
      const reading = current.comments.length > 0 || !hasNext ? READING_MILLISECONDS : 0;
      this.#playThrough.follow([current], () => controller.playThrough(), delay + PAUSE_MILLISECONDS + reading);
    } else {
      this.#playThrough.stop();
    }
    this.#autoPlay.follow(current, controller.automaticMove, delay, host.workerUrl);
    this.#updateAnalysis();
    const { src } = host;
    this.#download.follow([src], (signal) => this.#fetch(src, signal));
  }

  /** Starts again whatever has failed. Its message stays until it works. */
  retry(): void {
    const { messages } = this.#controller.faults;
    if (messages.has("src")) this.#download.stop();
    if (messages.has("engine")) for (const task of [this.#autoPlay, this.#analysis]) task.stop();
    this.#host.requestUpdate();
  }

  #fail(topic: "engine" | "src", error: unknown): void {
    const { faults } = this.#controller;
    if (!faults.messages.has(topic)) this.#failures = 0;
    faults.report(topic, error);
    const wait = Math.min(LAST_RETRY_MILLISECONDS, FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++);
    this.#retry.stop();
    this.#retry.follow([], () => this.retry(), wait);
  }

  #updateAnalysis(): void {
    const host = this.#host;
    const controller = this.#controller;
    const { game, puzzle, isSolved } = controller.session;
    const { current, position } = game;
    if (!host.analysis || !controller.hasGame || position.places || (puzzle && !isSolved)) {
      this.#analysis.stop();
      return;
    }
    this.#analysis.follow([controller.changes, host.workerUrl], (signal) => {
      const onUpdate = (report: AnalysisReport): void => {
        if (signal.aborted || game.current !== current) return;
        controller.report = report;
        controller.faults.messages.delete("engine");
        host.requestUpdate();
        emit(host, "halma-analysis", { ...report, position: formatPosition(position) });
      };
      const answer = askEngine(host, (analyst) => analyst.analyse(position, { ...LIVE_ANALYSIS, signal, onUpdate }));
      answer.then(onUpdate, (error) => signal.aborted || this.#fail("engine", error));
    });
  }

  async #fetch(src: string, signal: AbortSignal): Promise<void> {
    const controller = this.#controller;
    try {
      const response = src ? await fetch(src, { signal }) : undefined;
      if (response && !response.ok) throw new Error(`status ${response.status}`);
      controller.loader.fetched = response && { src, text: decodeText(new Uint8Array(await response.arrayBuffer())) };
      controller.faults.messages.delete("src");
      this.#host.requestUpdate();
    } catch (error) {
      if (!signal.aborted) this.#fail("src", new Error(`${src} could not be fetched: ${messageOf(error)}`));
    }
  }
}
