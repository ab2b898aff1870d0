// Compiles each part of the wasm once, starts the page with it, and lends it to the search worker.
"use strict";

(() => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const isSingleFile = !glue.src;
  const PREFETCH_MILLIS = 4000;
  const EXTRAS = "extras";

  /** The languages that the player may want, best first. The app may not be there to ask. */
  function wantedLanguages() {
    let settings = "";
    try {
      settings = localStorage.getItem(`tidetable:${location.pathname.replace(/\/?[^/]*$/, "")}/:settings`) ?? "";
    } catch {
      // Storage is denied, so nothing was chosen.
    }
    const chosen = [location.hash, settings].flatMap((text) => text.match(/lang=([\w-]+)/i)?.[1] ?? []);
    const shown = document.getElementById("splash") ? [] : [document.documentElement.lang];
    return [...shown, ...chosen, ...navigator.languages, "en"];
  }

  /**
   * The page holds a failure message in every language that there is. As in the app, Chinese goes
   * by its script, and any other language by its first subtag.
   */
  function likelySlate() {
    const language = (/** @type {string} */ tag) => (/^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : tag.split("-")[0]);
    const slate = (/** @type {string} */ tag) => `#failure [lang="${CSS.escape(language(tag))}" i]`;
    return wantedLanguages().map((tag) => document.querySelector(slate(tag))).find(Boolean);
  }

  /** @param {"browser" | "crash" | "load" | "disk" | "sandbox"} cause */
  function showFailure(cause) {
    const failure = document.getElementById("failure");
    if (!failure?.hidden) return;
    const slate = likelySlate();
    for (const part of [failure, slate, slate?.querySelector(`[data-cause=${cause}]`)]) part?.removeAttribute("hidden");
    // Were the app only hidden, a dialog that it has open, or opens later, would make Reload inert.
    document.getElementById("app")?.remove();
    document.getElementById("splash")?.remove();
    slate?.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  /** Of what no game can do without, these came to browsers last. */
  function isBrowserFit() {
    // A module with nothing in it but a type that has a `v128`, and a table of `externref`.
    const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 4, 4, 1, 111, 0, 0);
    return window.WebAssembly?.validate(probe) && "HTMLDialogElement" in window;
  }

  /** @param {string} address */
  async function fetchOk(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    return response;
  }

  /**
   * A file from within the single file.
   * @param {string} path
   */
  async function unpack(path) {
    const holder = document.querySelector(`[data-file="${path.replace("./", "")}"]`);
    if (!holder) throw new Error(`${path} is not in this file`);
    const text = atob(holder.textContent ?? "");
    return new Response(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  }

  /**
   * Any file of this build. Naming the release keeps every cache from answering with another's.
   * @param {string} path
   */
  function fetchFile(path) {
    return isSingleFile ? unpack(path) : fetchOk(`${path}?release=${release}`);
  }

  /** @param {Response} response */
  async function compile(response) {
    // Streaming insists on the MIME type, which some hosts get wrong.
    return response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * Runs in a worker: starts the first module that it is sent, and adds each late part to that.
   * It is sent a part before any job that needs it.
   */
  function serveModules() {
    /** @type {WebAssembly.ModuleImports | undefined} */
    let first;
    Object.assign(self, { tidetable: { hasPart: () => true } });
    addEventListener("message", (event) => {
      if (!(event.data instanceof WebAssembly.Module)) return;
      event.stopImmediatePropagation();
      if (first) new WebAssembly.Instance(event.data, { first });
      else first = wasm_bindgen.initSync({ module: event.data });
    });
  }

  /** The first module, and the late parts that have been added to it. @type {WebAssembly.Module[]} */
  const modules = [];
  /** @type {Worker | undefined} */
  let worker;

  /**
   * A classic worker from a blob also runs in sandboxed frames, where a module worker does not.
   * @param {string} glueText
   */
  function spawnWorker(glueText) {
    const source = new Blob([glueText, `\n(${serveModules})();`], { type: "text/javascript" });
    worker = new Worker(URL.createObjectURL(source));
    for (const module of modules) worker.postMessage(module);
    return worker;
  }

  document.getElementById("adrift")?.remove();
  if (!isBrowserFit()) return showFailure("browser");

  // A `srcdoc` frame takes its links as relative to the page round it, and would open that in itself.
  if (location.protocol === "about:") document.head.append(Object.assign(document.createElement("base"), { href: location.href }));

  const wasm = glue.dataset.wasm ?? "";
  /** The late parts: the games', the bots' and the home screen, and then those that build on all before them. A debug build has none. @type {string[]} */
  const parts = document.querySelector("meta[name=parts]")?.getAttribute("content")?.match(/\w+/g) ?? [];
  const missing = new Set(parts);
  /** @type {Map<string, Promise<void>>} */
  const loading = new Map();
  /** What only the extras say, in each language that the app has had. @type {Map<string, string>} */
  const lateMessages = new Map();

  /** @param {string} language */
  async function loadLateMessages(language) {
    if (!lateMessages.get(language)) lateMessages.set(language, await fetchText(`locales/late/${language}.ftl`));
  }

  async function loadLateStyles() {
    const path = document.querySelector("meta[name=late-styles]")?.getAttribute("content") ?? "";
    const textContent = await fetchText(path);
    // A host's content security policy may forbid a `<style>`, so only the single file has one.
    const sheet = isSingleFile
      ? Object.assign(document.createElement("style"), { textContent })
      : Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${path}?release=${release}` });
    await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  }

  /**
   * @param {string} part
   * @returns {Promise<void>}
   */
  function loadPart(part) {
    const load = async () => {
      const file = wasm.replace(/wasm$/, `${part}.wasm`);
      const before = parts.slice(0, parts.indexOf(part));
      const others = [...before, part].includes(EXTRAS) ? before.map(loadPart) : [];
      const trimmings = part === EXTRAS ? [loadLateStyles(), ...[...lateMessages.keys()].map(loadLateMessages)] : [];
      const [module, first] = await Promise.all([fetchFile(file).then(compile), firstPart, ...others, ...trimmings]);
      await WebAssembly.instantiate(module, { first });
      modules.push(module);
      worker?.postMessage(module);
      missing.delete(part);
      dispatchEvent(new Event("tidetable-part"));
    };
    const loaded = loading.get(part) ?? load();
    loading.set(part, loaded);
    loaded.catch(() => loading.delete(part));
    return loaded;
  }

  /**
   * Whether a late part is there. If not, it is sent for.
   * @param {string} part
   */
  function hasPart(part) {
    if (missing.has(part)) loadPart(part).catch(fail);
    return !missing.has(part);
  }

  /** @param {string} path */
  async function fetchText(path) {
    const text = await (await fetchFile(path)).text();
    // Some hosts answer for a missing file with a page.
    if (/\.(css|ftl)$/.test(path) && /^\s*</.test(text)) throw new Error(`${path}: a page came in its place`);
    return text;
  }

  /**
   * The messages that a game needs. The rest are there by the time that the extras are.
   * @param {string} language
   */
  async function fetchMessages(language) {
    const text = await fetchText(`locales/${language}.ftl`);
    if (loading.has(EXTRAS)) await loadLateMessages(language);
    else lateMessages.set(language, lateMessages.get(language) ?? "");
    return text;
  }

  /** A post may have many figures, and a browser loads lazy frames several screens ahead. */
  function inView() {
    return new Promise((seen) => {
      new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && seen(0)).observe(document.getElementById("splash") ?? document.body);
    });
  }

  async function start() {
    // The app will say which language it wants, but this guess need not wait for it.
    const language = likelySlate()?.getAttribute("lang");
    document.querySelector(`#splash [lang="${language}"]`)?.removeAttribute("hidden");
    const likely = fetchMessages(language ?? "");
    likely.catch(() => {});
    const [module, glueText] = await Promise.all([
      // Its name holds a hash already.
      (isSingleFile ? unpack : fetchOk)(wasm).then(compile),
      isSingleFile ? glue.text : fetchOk(glue.src).then((response) => response.text()),
    ]);
    modules.push(module);
    window.tidetable = {
      showFailure: () => showFailure(document.getElementById("splash") ? "load" : "crash"),
      spawnWorker: () => spawnWorker(glueText),
      hasPart,
      partsLoaded: () => modules.length,
      fetchText,
      fetchMessages: (wanted) => (wanted === language ? likely.catch(() => fetchMessages(wanted)) : fetchMessages(wanted)),
      lateMessages: (language) => lateMessages.get(language) ?? "",
    };
    if (window !== top && /^#\/(diagram|annotated)\//i.test(location.hash)) await inView();
    return wasm_bindgen({ module_or_path: module });
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    if (isSingleFile) showFailure("load");
    else if (location.protocol === "file:") showFailure("disk");
    else showFailure(origin === "null" ? "sandbox" : "load");
  }

  const firstPart = start();
  firstPart.catch(fail);
  // The screen that the address names is fetched beside the first part, and the extras while it is used.
  const isHome = /^#?\/?([?&]|$)/.test(location.hash);
  const named = isHome ? "home" : location.hash.match(/^#\/(?:play|learn)\/([\w-]+)/i)?.[1].toLowerCase().replaceAll("-", "_");
  if (named && missing.has(named)) loadPart(named).catch(() => {});
  firstPart.then(() => setTimeout(() => missing.has(EXTRAS) && loadPart(EXTRAS).catch(() => {}), PREFETCH_MILLIS), () => {});
})();
