// halma-board.js: the element, and what its script tag asks for.
import "../index.js";
import { baseLanguageOf } from "../words/localizer.js";
import { fillFrame, watchFences } from "./hosts.js";
import { loadTranslation } from "./load.js";

// It is usually here before the first board is drawn.
loadTranslation(baseLanguageOf(globalThis.document?.documentElement.lang ?? ""));

const flags = globalThis.document?.currentScript?.dataset ?? {};

function whenParsed(start: () => void): void {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

if ("fences" in flags) whenParsed(watchFences);
if ("frame" in flags) whenParsed(fillFrame);
