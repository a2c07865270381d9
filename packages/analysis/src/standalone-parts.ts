import { HalmaError } from "@halma/core";

const SOURCE = Symbol.for("halma.engine");
// Known only while the embed script first runs.
const ownUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** Fetches the engine from beside the embed script. A script tag works from any origin and from file://. */
export async function loadWorkerSource(): Promise<string> {
  const loaded = (): string | undefined => Reflect.get(globalThis, SOURCE);
  const url = new URL("halma-engine.js", ownUrl || document.baseURI).href;
  if (!loaded()) {
    const script = Object.assign(document.createElement("script"), { src: url });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const source = loaded();
  if (!source) throw new HalmaError("engine-missing", `the engine could not be loaded; put halma-engine.js at ${url}`);
  return source;
}
