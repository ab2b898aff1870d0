// Registers the service worker, and tells the app when it is ready offline, can update or can be installed.
"use strict";

(() => {
  const SCRIPT = "service-worker.js";
  const FIRST_SCREEN_MILLIS = 500;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {InstallPrompt | undefined} */
  let installPrompt;
  let isReady = false;
  let isReplaced = false;

  /**
   * A site's own worker at its root also controls this folder, until ours takes over.
   * @param {unknown} worker
   */
  const isOurs = (worker) => worker instanceof ServiceWorker && worker.scriptURL === new URL(SCRIPT, location.href).href;
  const report = () => dispatchEvent(new Event("tidetable-offline"));

  window.tidetableOffline = {
    isReady: () => isReady,
    hasUpdate: () => isReplaced || Boolean(registration?.waiting && isOurs(registration.active)),
    canInstall: () => Boolean(installPrompt),
    // Only Safari on iOS has this property, which is true in the installed app.
    installsByHand: () => navigator.standalone === false && navigator.maxTouchPoints > 0,
    update() {
      if (!registration?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take-over");
    },
    install() {
      installPrompt?.prompt();
      installPrompt = undefined;
      report();
    },
  };

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = /** @type {InstallPrompt} */ (event);
    report();
  });
  addEventListener("appinstalled", () => {
    installPrompt = undefined;
    report();
  });

  async function register() {
    const workers = navigator.serviceWorker;
    let wasControlled = isOurs(workers.controller);
    workers.addEventListener("controllerchange", () => {
      // Another tab has taken the update. This one goes on as it is until its player reloads.
      isReplaced = wasControlled;
      wasControlled = isOurs(workers.controller);
      report();
    });
    workers.addEventListener("message", ({ data, source }) => {
      isReady ||= data === "ready" && isOurs(source);
      report();
    });

    registration = await workers.register(SCRIPT, { updateViaCache: "none" });
    // Asked any sooner, this would answer with the site's worker.
    workers.ready.then(({ active }) => isOurs(active) && active?.postMessage("check"));
    const watch = () => registration?.installing?.addEventListener("statechange", report);
    registration.addEventListener("updatefound", watch);
    watch();
    report();
    // An installed app may stay open for weeks.
    const lookForUpdate = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", lookForUpdate);
    lookForUpdate();
  }

  /** A first visit draws its first screen before it fetches everything else. */
  async function afterSplash() {
    if (isOurs(navigator.serviceWorker.controller)) return;
    await new Promise((gone) => {
      new MutationObserver(() => document.getElementById("splash") || gone(0)).observe(document.body, { childList: true });
    });
    await new Promise((drawn) => setTimeout(drawn, FIRST_SCREEN_MILLIS));
  }

  // A blog's readers have not asked to keep the app, and the single file has nothing to fetch.
  if (window === top && document.querySelector("link[rel=manifest]")) {
    // Without a service worker the app still plays, and never claims to be ready offline.
    afterSplash().then(register).catch(() => {});
  }
})();
