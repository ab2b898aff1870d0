// Keeps one whole release in a cache, and answers from it. A release installs all or nothing.
"use strict";

/**
 * The build fills this in. `files` maps each path to its checksum, where it has one.
 * `isLive` is for `trunk serve`, whose rebuilds should show at once.
 * @type {{ id: string, isLive: boolean, files: Record<string, string> }}
 */
const RELEASE = { id: "", isLive: false, files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
// Caches belong to the whole origin, which other apps and other copies of this one may share.
const PREFIX = `tidetable:${new URL(FOLDER).pathname}#`;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "./";

/**
 * Fails unless the host already has this release's copy of the file.
 * @param {string} path
 */
async function download(path) {
  const response = await fetch(path, { cache: "no-cache", integrity: RELEASE.files[path] });
  const body = await response.blob();
  // Some hosts answer for a missing file with a page.
  const isPage = body.type.startsWith("text/html");
  const isRight = path === PAGE ? (await body.text()).includes(RELEASE.id) : RELEASE.files[path] || !isPage;
  if (!response.ok || !isRight) throw new Error(`${path} is not of release ${RELEASE.id}`);
  return { path, response: new Response(body, { headers: response.headers }) };
}

/** Also mends a cache that something else has emptied. */
async function fillCache() {
  const paths = [PAGE, ...Object.keys(RELEASE.files)];
  const kept = await Promise.all(paths.map((path) => caches.match(path, { cacheName: CACHE, ignoreVary: true })));
  const missing = await Promise.all(paths.filter((_, index) => !kept[index]).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map(({ path, response }) => cache.put(path, response)));
}

/** Older releases stay for as long as another tab may be running one. */
async function dropOldCaches() {
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  // A page names its release when it asks for a file late, such as another language.
  const cacheName = PREFIX + (url.searchParams.get("release") ?? RELEASE.id);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const cached = () => caches.match(path, { cacheName, ignoreVary: true });
  if (RELEASE.isLive) return fetch(request).catch(async () => (await cached()) ?? Response.error());
  return (await cached()) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  if (RELEASE.isLive) worker.skipWaiting();
  event.waitUntil(fillCache());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(FOLDER)) event.respondWith(answer(event.request));
});

// An online game's notification has its address as its tag.
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const { tag } = event.notification;
  const show = async () => {
    const tabs = await worker.clients.matchAll({ type: "window" });
    await (tabs.find((tab) => tab.url.includes(tag))?.focus() ?? worker.clients.openWindow(FOLDER + tag));
  };
  event.waitUntil(show());
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check") {
    event.waitUntil(fillCache().then(dropOldCaches).then(() => event.source?.postMessage("ready")));
  }
});
