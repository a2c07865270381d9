// Keeps one whole build, so that the app opens with no network. With one, pages are always fresh.
declare const BUILD: { readonly files: readonly string[]; readonly version: string };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { files, version } = BUILD;
// Several copies of the app may live on one origin.
const prefix = `halma ${worker.registration.scope} `;
const EMBED_FILES = ["halma-board.js", "halma-engine.js", "embed.html"].map((name) => `embed/${name}`);
const PATIENCE_MILLISECONDS = 3000;

const fresh = (file: string): Request => new Request(file, { cache: "no-cache" });

async function keepBuild(): Promise<void> {
  const cache = await caches.open(prefix + version);
  await cache.addAll(["./", ...files].map(fresh));
  // A host may leave these downloads out.
  await Promise.allSettled(EMBED_FILES.map((file) => cache.add(fresh(file))));
  // Pages are always fresh, so one from this build may already be open.
  await worker.skipWaiting();
}

/** The build before this one stays, for tabs that are still open on it. Caches are listed oldest first. */
async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + version);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  const cache = await caches.open(prefix + version);
  // A full storage must not cost the answer.
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

async function answer(request: Request): Promise<Response> {
  // An asset's name changes with its content, so any build's copy will do.
  const isAsset = request.url.startsWith(`${worker.registration.scope}assets/`);
  const cacheName = isAsset ? undefined : prefix + version;
  const found = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (!found) return isAsset ? fetchAndKeep(request) : fetch(request);
  // A page may not be answered with what a host's redirect led to.
  const kept = found.redirected ? new Response(found.body, found) : found;
  if (isAsset) return kept;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  const fetched = fetch(request).then((response) => (response.status >= 500 ? kept : response));
  return Promise.race([fetched.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
