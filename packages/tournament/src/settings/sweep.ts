import type { Variant } from "@halma/core";
import { createError, quote } from "@halma/core/errors";
import { variantWith } from "@halma/core/rules";
import { MAX_VARIANTS } from "./study.js";

function refuse(reason: string): never {
  throw createError("bad-sweep", reason);
}

function checkCount(count: number): void {
  if (count > MAX_VARIANTS) refuse(`that makes ${count} variants, and a study may have at most ${MAX_VARIANTS}`);
}

/** A value, or a range such as `8..12` or `20..60/10`. */
function expand(text: string): string[] {
  if (!text.includes("..")) return [text];
  const [, ...parts] = /^(\d+)\.\.(\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  const [from, to, step] = [parts[0], parts[1], parts[2] ?? 1].map(Number);
  if (!(from <= to && step > 0)) refuse(`a range goes upwards, as in 8..12 or 20..60/10, not ${quote(text)}`);
  const length = Math.floor((to - from) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, index) => String(from + index * step));
}

/** Each variant with each value of each `OPTION=VALUE,VALUE…`. */
export function sweep(variants: readonly Variant[], sweeps: readonly string[]): Variant[] {
  let changes: Record<string, string>[] = [{}];
  for (const text of sweeps) {
    const [, name, list] =
      /^([^=:]+)=([^=:]+)$/.exec(text.toLowerCase().replace(/\s/g, "").replaceAll("…", "..")) ?? [];
    if (!name)
      refuse(`a sweep is an option and its values, as in home-limit=off,30,40 or size=8..12, not ${quote(text)}`);
    if (Object.hasOwn(changes[0], name)) refuse(`${name} is swept twice`);
    const values = list.split(",").flatMap(expand);
    checkCount(variants.length * changes.length * values.length);
    changes = changes.flatMap((change) => values.map((value) => ({ ...change, [name]: value })));
  }
  checkCount(variants.length);
  const all = variants.flatMap((variant) => changes.map((change) => variantWith(variant, change)));
  return [...new Map(all.map((variant) => [variant.name, variant])).values()];
}
