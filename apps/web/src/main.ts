import { Router } from "./app/router.js";
import "./styles/base.css";
import "@halma/board";
import "./app/app.js";
import { applySettings } from "./state/settings.js";

async function start(): Promise<void> {
  await Promise.all([applySettings(), new Router().start()]);
  document.body.append(document.createElement("halma-app"));
  // There is none on plain http, and some private windows refuse it. The app then needs its host.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start();
