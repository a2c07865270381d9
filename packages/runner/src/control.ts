import type { LoggedGame } from "@halma/tournament";

export type Notify = (text: string, level?: "info" | "warning") => void;

/** What a run shows of itself while it is played. */
export interface ProgressSource {
  played(): number;
  planned(): number;
  /** A sequential test, which ends the run when its share reaches 1. */
  test?(): { readonly share: number; readonly text: string } | undefined;
  rows(): { readonly name: string; readonly figure: string }[];
}

/** How the command, or a program, follows a run. */
export interface RunControl {
  /** Asked for when there is something to stop in good order. Until then Ctrl-C just ends the command. */
  getSignal(): AbortSignal;
  /** One that may be heeded at any time. */
  readonly signal?: AbortSignal;
  /** No folder is written. */
  readonly isInMemory?: boolean;
  readonly notify: Notify;
  readonly onGame?: (game: LoggedGame) => void;
  /** Called when play begins. What it returns is called when play ends. */
  watch?(source: ProgressSource): () => void;
}
