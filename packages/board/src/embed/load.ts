// Stands in for ../load.ts. It fetches by script tags, which work from any origin and from file://.
import type { Analyst } from "@halma/analysis";
import { trustedUrls } from "@halma/analysis/trusted-url";
import { createError } from "@halma/core/errors";
import type { Words } from "../words/en.js";

// Known only while the embed script first runs.
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null;

const trusted = trustedUrls("halma-board");

const urlOf = (file: string): string => new URL(file, ownScript?.src || document.baseURI).href;

/** Runs one script after another, until `find` has what it wants. */
async function loadFirst<Found>(urls: readonly string[], find: () => Found | undefined): Promise<Found | undefined> {
  for (const url of urls) {
    if (find()) break;
    const script = Object.assign(document.createElement("script"), { src: trusted(url), nonce: ownScript?.nonce });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  return find();
}

export async function loadAnalyst(workerUrl: string | undefined): Promise<typeof Analyst> {
  const url = urlOf("halma-engine.js");
  // The host's own worker is a copy of the same file, and has to be fetched anyway.
  const own = workerUrl && new URL(workerUrl, document.baseURI).origin === location.origin ? [workerUrl] : [];
  const found = await loadFirst<typeof Analyst>([...own, url], () =>
    Reflect.get(globalThis, Symbol.for("halma.Analyst")),
  );
  if (found) return found;
  throw createError("engine-missing", `the engine could not be loaded; put halma-engine.js at ${url}`);
}

export const translations = (): Readonly<Record<string, Words | undefined>> =>
  Reflect.get(globalThis, "halmaWords") ?? {};

/** By language. Each is tried once, and has no entry after that. */
const loads = new Map<string, Promise<void> | null>(["de", "pl", "hu"].map((language) => [language, null]));

/** A site need not have the language's own file, since the engine's has them all. */
export function loadTranslation(language: string): Promise<void> | undefined {
  if (loads.get(language) === null) {
    const loading = loadFirst([`halma-${language}.js`, "halma-engine.js"].map(urlOf), () => translations()[language]);
    loads.set(
      language,
      loading.then(() => void loads.delete(language)),
    );
  }
  return loads.get(language) ?? undefined;
}
