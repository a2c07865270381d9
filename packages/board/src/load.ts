// The parts that not every page needs, for a bundler. The embed script has embed/load.ts in its place.
import type { Analyst } from "@halma/analysis";
import { de } from "./words/de.js";
import type { Words } from "./words/en.js";
import { hu } from "./words/hu.js";
import { pl } from "./words/pl.js";

export async function loadAnalyst(_workerUrl: string | undefined): Promise<typeof Analyst> {
  return (await import("@halma/analysis")).Analyst;
}

/** Those that are here, by language. */
export const translations = (): Readonly<Record<string, Words | undefined>> => ({ de, pl, hu });

/** Nothing if there is nothing to wait for. */
export const loadTranslation = (_language: string): Promise<void> | undefined => undefined;
