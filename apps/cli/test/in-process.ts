import { AsyncLocalStorage } from "node:async_hooks";
import { format } from "node:util";

const COMMAND_LINE = new URL("../../../dist/cli/command-line.js", import.meta.url).href;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Output {
  stdout: string;
  stderr: string;
}

/** Tells whose output a write is, when several commands run at once. */
const outputs = new AsyncLocalStorage<Output>();

for (const name of ["stdout", "stderr"] as const) {
  const write = process[name].write.bind(process[name]);
  process[name].write = ((...args: Parameters<typeof write>) => {
    const output = outputs.getStore();
    if (!output) return write(...args);
    output[name] += args[0];
    return true;
  }) as typeof write;
}

// yargs prints its help through the console.
const { log } = console;
console.log = (...args) => (outputs.getStore() ? process.stdout.write(`${format(...args)}\n`) : log(...args));

export async function runInProcess(args: readonly string[]): Promise<Output & { code: number }> {
  const { runCommandLine } = await import(COMMAND_LINE);
  const output = { stdout: "", stderr: "" };
  const code = (await outputs.run(output, () => runCommandLine(args))) ?? 0;
  // A command catches these for as long as its process lives, and this one must stay easy to end.
  for (const signal of SIGNALS) process.removeAllListeners(signal);
  return { code, ...output };
}
