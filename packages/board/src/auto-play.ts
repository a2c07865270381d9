import type { GameNode, Move, Position } from "@halma/core";
import { parseMove } from "@halma/notation";

/** Runs one piece of background work at a time. Work that is no longer wanted is told to stop by its signal. */
export class Task {
  #key: readonly unknown[] | undefined;
  #controller: AbortController | undefined;

  /** Starts `work` after a delay, unless it is for the same `key` as the last. Returns whether it is new. */
  follow(key: readonly unknown[], work: (signal: AbortSignal) => unknown, delay = 0): boolean {
    if (key.length === this.#key?.length && key.every((part, index) => part === this.#key?.[index])) return false;
    this.stop();
    this.#key = key;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const timer = setTimeout(() => work(signal), delay);
    signal.onabort = () => clearTimeout(timer);
    return true;
  }

  stop(): void {
    this.#controller?.abort();
    this.#key = undefined;
  }
}

/** Lets people see the position before a move that takes no thought. */
export const PAUSE_MILLISECONDS = 450;

export interface AutoPlayHost {
  chooseMove(position: Position, level: number, signal: AbortSignal): Promise<string>;
  /** Returns false if the move was refused. It is then offered again after a pause. */
  play(move: Move, from: GameNode): boolean;
  onError(error: unknown): void;
}

/** Plays the moves that no person chooses: an engine's, a forced pass, or a puzzle's reply. */
export class AutoPlay {
  readonly #host: AutoPlayHost;
  readonly #task = new Task();

  constructor(host: AutoPlayHost) {
    this.#host = host;
  }

  /**
   * Sees to the move from `node`: `next` is an engine's level, the move itself, or undefined if none is due. It waits
   * for `delay`, and starts again only if `node`, `next` or `context` has changed.
   */
  follow(node: GameNode, next: number | Move | undefined, delay: number, context?: unknown): void {
    if (next === undefined) {
      this.stop();
      return;
    }
    const play = async (signal: AbortSignal): Promise<void> => {
      const { position } = node;
      const move =
        typeof next === "number" ? parseMove(await this.#host.chooseMove(position, next, signal), position) : next;
      if (signal.aborted || this.#host.play(move, node)) return;
      this.stop();
      this.follow(node, next, PAUSE_MILLISECONDS, context);
    };
    const work = (signal: AbortSignal): unknown =>
      play(signal).catch((error) => signal.aborted || this.#host.onError(error));
    this.#task.follow([node, next, context], work, typeof next === "number" ? delay : delay + PAUSE_MILLISECONDS);
  }

  stop(): void {
    this.#task.stop();
  }
}
