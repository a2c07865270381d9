import type { AnalysisReport, Analyst } from "@halma/analysis";
import type { Move } from "@halma/core";
import { PASS } from "@halma/core/internal";
import { decodeText, formatPosition, parseMove } from "@halma/notation";
import type { Controller } from "./controller.js";
import { analystFor } from "./engine/analysts.js";
import { emit } from "./events.js";
import type { BoardProperties } from "./properties.js";
import { Task } from "./task.js";

const PAUSE_MILLISECONDS = 450;
const LIVE_ANALYSIS = { nodes: 250_000, movetime: 3000, lines: 3 };

/** All that a board does by itself: engines' moves, replies, passes, playing through, analysis and fetching. */
export class Background {
  readonly #host: BoardProperties;
  readonly #controller: Controller;
  readonly #mover = new Task();
  readonly #analyser = new Task();
  readonly #fetcher = new Task();
  #hasToldOfFallback = false;

  constructor(host: BoardProperties, controller: Controller) {
    this.#host = host;
    this.#controller = controller;
  }

  /** Runs a job on the engine, and tells the page once if it has had to run on the main thread. */
  async ask<Value>(use: (analyst: Analyst) => Promise<Value>): Promise<Value> {
    const analyst = await analystFor(this.#host.workerUrl || undefined);
    const value = await use(analyst);
    if (analyst.fallbackReason && !this.#hasToldOfFallback) {
      this.#hasToldOfFallback = true;
      const message = `the engine is thinking on the main thread; set worker-url to mend that (${analyst.fallbackReason})`;
      emit(this.#host, "halma-error", { code: "no-worker", message });
    }
    return value;
  }

  /** Starts whatever the position shown calls for, after `delay`, and stops the rest. Off the page, all stops. */
  follow(delay: number): void {
    const host = this.#host;
    const controller = this.#controller;
    const { isConnected, src, workerUrl } = host;
    const { game, isLive, puzzle, isSolved } = controller.session;
    const { current: node, position } = game;
    const mover = isLive ? controller.mover : undefined;
    const think = <Value>(
      signal: AbortSignal,
      use: (analyst: Analyst) => Promise<Value>,
      take: (value: Value) => void,
    ): unknown =>
      this.ask(use).then(
        (value) => signal.aborted || take(value),
        (error) => signal.aborted || this.#controller.faults.report("engine", error),
      );

    // A move that a listener cancels is offered again after a pause.
    const offer = (move: Move, source: "user" | "engine"): void => {
      if (controller.commit(move, source) || game.current !== node) return;
      this.#mover.follow();
      this.follow(PAUSE_MILLISECONDS);
    };

    const reply = puzzle && !isSolved && mover === "remote" ? node.children[0].move : null;
    if (!isConnected) {
      this.#mover.follow();
    } else if (controller.isPlayingThrough) {
      this.#mover.follow(
        [node, "on"],
        () => controller.navigate((session) => session.goTo(node.ply + 1), true),
        delay + PAUSE_MILLISECONDS,
      );
    } else if (reply || (mover === "human" && !host.readonly && controller.mustPass())) {
      this.#mover.follow(
        [node, mover],
        () => offer(reply ?? PASS, reply ? "engine" : "user"),
        delay + PAUSE_MILLISECONDS,
      );
    } else if (typeof mover === "number") {
      const play = (text: string): unknown => offer(parseMove(text, position), "engine");
      const work = (signal: AbortSignal): unknown =>
        think(signal, (analyst) => analyst.chooseMove(position, { level: mover, signal }), play);
      this.#mover.follow([node, mover, workerUrl], work, delay);
    } else {
      this.#mover.follow();
    }

    const analyses = isConnected && host.analysis && !controller.isWaiting && !position.places && (!puzzle || isSolved);
    this.#analyser.follow([controller.changes, analyses, workerUrl], (signal) => {
      const onUpdate = (report: AnalysisReport): void => {
        if (signal.aborted || game.current !== node) return;
        controller.report = report;
        host.requestUpdate();
        emit(host, "halma-analysis", { ...report, position: formatPosition(position) });
      };
      if (analyses)
        think(signal, (analyst) => analyst.analyse(position, { ...LIVE_ANALYSIS, signal, onUpdate }), onUpdate);
    });

    this.#fetcher.follow([src, isConnected], (signal) => isConnected && this.#fetch(src, signal));
  }

  async #fetch(src: string, signal: AbortSignal): Promise<void> {
    try {
      const response = src ? await fetch(src, { signal }) : undefined;
      if (response && !response.ok) throw new Error(`status ${response.status}`);
      this.#controller.fetched = response && decodeText(new Uint8Array(await response.arrayBuffer()));
      this.#controller.faults.messages.delete("src");
      this.#host.requestUpdate();
    } catch (error) {
      if (!signal.aborted)
        this.#controller.faults.report("src", new Error(`${src} could not be fetched: ${(error as Error).message}`));
    }
  }
}
