/** Serves one whole version of the Play page from the cache. `offline-plugin.ts` builds it. */

declare const self: ServiceWorkerGlobalScope;
/** The digest of each file, by its path. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

/** Other copies of the game may share this origin, under other paths. */
const FAMILY = `kunlun ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PAGE = "index.html";

/** Stores every file or none, so a deployment that is half done is never taken up. */
async function install(): Promise<void> {
  const requests = (assets: RequestCache): Request[] =>
    Object.entries(FILES).map(([path, integrity]) => {
      return new Request(path, {
        integrity,
        cache: path.startsWith("assets/") ? assets : "reload",
      });
    });
  const isKnown = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    // An asset is named after its contents, so the copy that the page just fetched should do.
    await cache.addAll(requests("force-cache")).catch(() => cache.addAll(requests("reload")));
  } catch (error) {
    if (!isKnown) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** Keeps the last version too, for a page that was loading as this one took over. */
async function activate(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(
    new URL(self.registration.scope).pathname.length,
  );
  const options = path.startsWith("assets/") ? {} : { cacheName: CACHE };
  const stored = await caches.match(path || PAGE, { ...options, ignoreVary: true });
  // A copy, since some hosts redirect index.html and a browser will not navigate to a redirected answer.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

export type {};
