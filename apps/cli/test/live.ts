import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));

/** `halma serve` with a folder of its own. It can be killed, and started again on the same port. */
export class TestServer {
  readonly data = mkdtempSync(join(tmpdir(), "halma rooms "));
  address = "";
  private child: ChildProcess | undefined;

  start(...flags: string[]): Promise<this> {
    return this.launch([], flags);
  }

  /** No file may grow. */
  startWithFullDisk(): Promise<this> {
    return this.launch(["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"], []);
  }

  private async launch(wrapper: readonly string[], flags: readonly string[]): Promise<this> {
    const port = this.address ? new URL(this.address).port : "0";
    const [program, ...args] = [
      ...wrapper,
      process.execPath,
      HALMA,
      "serve",
      "--port",
      port,
      "--data",
      this.data,
      ...flags,
    ];
    const child = spawn(program, args);
    this.child = child;
    const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
    this.address = /http\S+/.exec(String(said))?.[0] ?? "";
    if (!this.address) throw new Error(String(said));
    return this;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, "close");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
