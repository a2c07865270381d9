import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Remembers the last line of its input, and when the input ends, kills the process groups that it lists. */
const SCRIPT = 'while read line; do ids=$line; done; for id in $ids; do kill -s KILL -- "-$id"; done';

let input: Socket | undefined;
const groups = new Set<number>();

function startReaper(): Socket {
  const shell = spawn("/bin/sh", ["-c", SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}

/** Has a process group ended as soon as this thread is gone, even by `kill -9`. The result takes that back. */
export function reapAtExit(group: number): () => void {
  function update(): void {
    input ??= startReaper();
    input.write(`${[...groups].join(" ")}\n`);
  }
  groups.add(group);
  update();
  return () => {
    groups.delete(group);
    update();
  };
}
