/** Serves one whole version of the Play page from the cache. `offline-plugin.ts` builds it. */

declare const self: ServiceWorkerGlobalScope;
/** The digest of each file but the page, by its path. */
declare const FILES: Record<string, string>;
/**
 * Likewise for those that are kept only once a page has asked, by its message. An empty entry of
 * that name tells a later version to fetch them too.
 */
declare const EXTRAS: Record<string, Record<string, string>>;
/** The page has this in it. Hosts add scripts to a page, so its digest would tell nothing. */
declare const VERSION: string;

/** Other copies of the game may share this origin, under other paths. */
const FAMILY = `kunlun ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PAGE = "index.html";

/** Shown in place of the Bench or the Lab. */
const OFFLINE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Offline · Kunlun</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin:20vh 24px;background:#0b171d;color:#ebe8dc;font:1.1rem/1.5 sans-serif;text-align:center">
<h1>You are offline</h1><p>The Bench and the Lab need a connection. The game does not.</p>
<p><a href="${self.registration.scope}${PAGE}" style="color:#e6c171">Back to the game</a></p>`;

/** Stores every file or none, so a deployment that is half done is never taken up. */
async function fill(): Promise<void> {
  const page = await fetch(PAGE, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("another version's page");
  const wanted: string[] = [];
  for (const extra of Object.keys(EXTRAS)) if (await caches.match(extra)) wanted.push(extra);
  await store(Object.assign({}, FILES, ...wanted.map((it) => EXTRAS[it])), [PAGE, page]);
  for (const extra of wanted) await store({}, [extra, new Response()]);
}

/** Fetches all of `files`, and only then stores them, and `last` after them. */
async function store(files: Record<string, string>, last: [string, Response]): Promise<void> {
  const fetched = await Promise.all(Object.entries(files).map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map((file) => cache.put(...file)));
  await cache.put(...last);
}

async function fetchFile([path, integrity]: [string, string]): Promise<[string, Response]> {
  const from = (cache: RequestCache) => fetch(path, { integrity, cache });
  // The copy that the page just fetched should do, and the digest says whether it does.
  return [path, await from("force-cache").catch(() => from("reload"))];
}

/** A browser that is short of room may empty the cache and keep the worker. */
async function refill(): Promise<void> {
  const paths = [PAGE, ...Object.keys(FILES)];
  const stored = await Promise.all(paths.map((path) => caches.match(path, { cacheName: CACHE })));
  if (stored.includes(undefined)) await fill();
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

async function answerVisit(request: Request): Promise<Response> {
  const headers = { "Content-Type": "text/html" };
  return answer(request).catch(() => new Response(OFFLINE, { status: 503, headers }));
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  const files = EXTRAS[event.data];
  if (files) event.waitUntil(store(files, [event.data, new Response()]));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  const isVisit = request.mode === "navigate";
  event.respondWith(isVisit ? answerVisit(request) : answer(request));
  if (isVisit) event.waitUntil(refill());
});

export type {};
