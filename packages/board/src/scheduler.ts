import type { AnalysisReport } from "@halma/analysis";
import { messageOf } from "@halma/core/errors";
import { decodeText, formatPosition } from "@halma/notation";
import { AutoPlay, PAUSE_MILLISECONDS } from "./auto-play.js";
import type { Controller } from "./controller.js";
import type { BoardEngine } from "./engine/board-engine.js";
import { emit } from "./events.js";
import type { BoardProperties } from "./properties.js";
import { Task } from "./task.js";

const LIVE_ANALYSIS = { nodes: 250_000, movetime: 3000, lines: 3 };

/** Starts the work that the element's state calls for, and stops the rest. */
export class BoardScheduler {
  readonly #host: BoardProperties;
  readonly #controller: Controller;
  readonly #engine: BoardEngine;
  readonly #autoPlay: AutoPlay;
  readonly #playThrough = new Task();
  readonly #analysis = new Task();
  readonly #download = new Task();

  constructor(host: BoardProperties, controller: Controller, engine: BoardEngine) {
    this.#host = host;
    this.#controller = controller;
    this.#engine = engine;
    this.#autoPlay = new AutoPlay({
      chooseMove: (position, level, signal) => engine.ask((analyst) => analyst.chooseMove(position, { level, signal })),
      play(move, from) {
        const source = controller.mover === "human" ? "user" : "engine";
        const isStale = (): boolean => controller.session.game.current !== from;
        return isStale() || controller.commit(move, source) || isStale();
      },
      onError: (error) => controller.faults.report("engine", error),
    });
  }

  /** Moves wait for `delay`, which is how long the last one takes to show. Off the page, everything stops. */
  update(delay: number): void {
    const host = this.#host;
    const controller = this.#controller;
    if (!host.isConnected) {
      for (const task of [this.#autoPlay, this.#playThrough, this.#analysis, this.#download]) task.stop();
      return;
    }
    const { current } = controller.session.game;
    if (controller.isPlayingThrough) {
      const step = (): void => controller.navigate((session) => session.goTo(current.ply + 1), true);
      this.#playThrough.follow([current], step, delay + PAUSE_MILLISECONDS);
    } else {
      this.#playThrough.stop();
    }
    this.#autoPlay.follow(current, controller.automaticMove, delay, host.workerUrl);
    this.#updateAnalysis();
    const { src } = host;
    this.#download.follow([src], (signal) => this.#fetch(src, signal));
  }

  #updateAnalysis(): void {
    const host = this.#host;
    const controller = this.#controller;
    const { game, puzzle, isSolved } = controller.session;
    const { current, position } = game;
    if (!host.analysis || controller.isWaiting || position.places || (puzzle && !isSolved)) {
      this.#analysis.stop();
      return;
    }
    this.#analysis.follow([controller.changes, host.workerUrl], (signal) => {
      const onUpdate = (report: AnalysisReport): void => {
        if (signal.aborted || game.current !== current) return;
        controller.report = report;
        host.requestUpdate();
        emit(host, "halma-analysis", { ...report, position: formatPosition(position) });
      };
      this.#engine
        .ask((analyst) => analyst.analyse(position, { ...LIVE_ANALYSIS, signal, onUpdate }))
        .then(onUpdate, (error) => signal.aborted || controller.faults.report("engine", error));
    });
  }

  async #fetch(src: string, signal: AbortSignal): Promise<void> {
    const controller = this.#controller;
    try {
      const response = src ? await fetch(src, { signal }) : undefined;
      if (response && !response.ok) throw new Error(`status ${response.status}`);
      controller.fetched = response && decodeText(new Uint8Array(await response.arrayBuffer()));
      controller.faults.messages.delete("src");
      this.#host.requestUpdate();
    } catch (error) {
      if (!signal.aborted)
        controller.faults.report("src", new Error(`${src} could not be fetched: ${messageOf(error)}`));
    }
  }
}
