import { Router } from "./app/router.js";
import { appStore } from "./state/app-store.js";
import "./styles/base.css";
import "@halma/board";
import "./app/app.js";
import { applySettings } from "./state/settings.js";

/** Otherwise a browser may clear the library and the seats. Some ask the visitor, so this waits for a game to keep. */
function askToKeepStorage(): void {
  const waiting = new AbortController();
  const ask = (): void => {
    if (appStore.open.isBlank && appStore.address.page !== "room") return;
    waiting.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  for (const type of ["change", "enter"]) appStore.addEventListener(type, ask, { signal: waiting.signal });
  ask();
}

async function start(): Promise<void> {
  await Promise.all([applySettings(), new Router().start()]);
  document.body.append(document.createElement("halma-app"));
  addEventListener("storage", () => applySettings());
  // A tab that the browser has put to sleep hears nothing from the others.
  document.addEventListener("visibilitychange", () => appStore.refresh());
  askToKeepStorage();
  // There is none on plain http, and some private windows refuse it. The app then needs its host.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start();
