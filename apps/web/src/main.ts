import { Router } from "./app/router.js";
import { appStore } from "./state/app-store.js";
import "./styles/base.css";
import "@halma/board";
import "./app/app.js";
import { protectStorageOnceUsed } from "./state/backup.js";
import { applySettings } from "./state/settings.js";
import { noteMissingMargins } from "./state/training/rated-games.js";

async function start(): Promise<void> {
  await Promise.all([applySettings(), new Router().start()]);
  document.body.append(document.createElement("halma-app"));
  addEventListener("storage", () => applySettings());
  // A tab that the browser has put to sleep hears nothing from the others.
  document.addEventListener("visibilitychange", () => appStore.refresh());
  protectStorageOnceUsed();
  noteMissingMargins();
  // There is none on plain http, and some private windows refuse it. The app then needs its host.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start();
