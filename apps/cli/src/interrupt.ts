import { EXIT_INTERRUPTED } from "./failure.js";

let interrupt: AbortSignal | undefined;

/** A signal that Ctrl-C raises in place of ending the process, so that the command can end in good order. */
export function catchInterrupt(): AbortSignal {
  if (interrupt) return interrupt;
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      process.exitCode = EXIT_INTERRUPTED;
      controller.abort();
    });
  }
  interrupt = controller.signal;
  return interrupt;
}
