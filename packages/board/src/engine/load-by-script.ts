import type { Analyst } from "@halma/analysis";
import { trustedUrls } from "@halma/analysis/trusted-url";
import { createError } from "@halma/core/errors";

// Known only while the embed script first runs.
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null;

const trusted = trustedUrls("halma-board");

/** Fetches halma-engine.js by a script tag, which works from any origin and from file://. */
export async function loadAnalyst(workerUrl: string | undefined): Promise<typeof Analyst> {
  const loaded = (): typeof Analyst | undefined => Reflect.get(globalThis, Symbol.for("halma.Analyst"));
  const url = new URL("halma-engine.js", ownScript?.src || document.baseURI).href;
  // The host's own worker is a copy of the same file, and has to be fetched anyway.
  for (const src of [workerUrl, url]) {
    if (!src || loaded() || (src !== url && new URL(src, document.baseURI).origin !== location.origin)) continue;
    const script = Object.assign(document.createElement("script"), { src: trusted(src), nonce: ownScript?.nonce });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const found = loaded();
  if (found) return found;
  throw createError("engine-missing", `the engine could not be loaded; put halma-engine.js at ${url}`);
}
