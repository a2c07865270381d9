import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const APP = join(import.meta.dirname, "..");

test("every message in the source has a German, a Polish and a Hungarian text", () => {
  const copy = mkdtempSync(join(tmpdir(), "halma-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["src", "xliff", "lit-localize.json"])
    cpSync(join(APP, name), join(copy, name), { recursive: true });
  symlinkSync(join(APP, "node_modules"), join(copy, "node_modules"), "junction");
  execFileSync(process.execPath, [join(APP, "node_modules/@lit/localize-tools/bin/lit-localize.js"), "extract"], {
    cwd: copy,
  });
  for (const language of ["de", "pl", "hu"]) {
    const units = readFileSync(join(copy, `xliff/${language}.xlf`), "utf8")
      .split("<trans-unit")
      .slice(1);
    expect(units.length).toBeGreaterThan(100);
    expect(units.filter((unit) => !unit.includes("<target>"))).toEqual([]);
  }
});
