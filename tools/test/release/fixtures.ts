import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

export const fixture = <Value>(name: string): Value => JSON.parse(readFileSync(join(FIXTURES, name), "utf8"));
