// halma-board.js: the element, and what its script tag asks for.
import "../index.js";
import { watchFences } from "./fences.js";
import { fillFrame } from "./frame.js";

const flags = globalThis.document?.currentScript?.dataset ?? {};

function whenParsed(start: () => void): void {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

if ("fences" in flags) whenParsed(watchFences);
if ("frame" in flags) whenParsed(fillFrame);
