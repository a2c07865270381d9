#!/usr/bin/env node
import { HalmaError } from "@halma/core";
import { runCommandLine } from "./command-line.js";
import { causeOf, codeOf, EXIT_BAD_INPUT, EXIT_FAILED } from "./failure.js";
import { tell } from "./output.js";
import { concealPasswords } from "./queue/address.js";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") tell(`halma: cannot write the output: ${causeOf(error)}`);
  process.exit(codeOf(error) === "EPIPE" ? 0 : EXIT_FAILED);
});
process.stderr.on("error", () => {});

try {
  await runCommandLine(process.argv.slice(2));
} catch (error) {
  tell(`halma: ${concealPasswords(causeOf(error))}`);
  process.exitCode = error instanceof HalmaError ? EXIT_BAD_INPUT : EXIT_FAILED;
}
