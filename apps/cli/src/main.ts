#!/usr/bin/env node
import { causeOf, codeOf, EXIT_FAILED } from "@halma/node/failure";
import { runCommandLine } from "./command-line.js";
import { printNotice } from "./output.js";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") printNotice(`halma: cannot write the output: ${causeOf(error)}`);
  process.exit(codeOf(error) === "EPIPE" ? 0 : EXIT_FAILED);
});
process.stderr.on("error", () => {});

const failure = await runCommandLine(process.argv.slice(2));
if (failure !== undefined) process.exitCode = failure;
