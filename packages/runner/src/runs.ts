// What the command needs of the runner, beyond the published entry.
export { Children } from "./bots/children.js";
export { UgiProgram } from "./bots/ugi-program.js";
export type { Notify, ProgressSource, RunControl } from "./control.js";
export { RUN_FILES } from "./folder/run-folder.js";
export { concealPasswords, parseQueueAddress } from "./queue/address.js";
export { reportRun } from "./report.js";
export type { RunResult } from "./run/execute.js";
export * from "./run/options.js";
export { playStudy } from "./study/play.js";
export { checkTournament } from "./tournament/plan.js";
export { playTournament } from "./tournament/play.js";
