// Compiles the wasm once, starts the page with it, and lends the same module to search workers.
"use strict";

(() => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const isSingleFile = !glue.src;

  /** The languages that the player may want, best first. The app may not be there to ask. */
  function wantedLanguages() {
    let settings = "";
    try {
      settings = localStorage.getItem(`tidetable:${location.pathname.replace(/[^/]*$/, "")}:settings`) ?? "";
    } catch {
      // Storage is denied, so nothing was chosen.
    }
    const chosen = [location.hash, settings].flatMap((text) => text.match(/lang=([\w-]+)/i)?.[1] ?? []);
    const shown = document.getElementById("splash") ? [] : [document.documentElement.lang];
    return [...shown, ...chosen, ...navigator.languages, "en"];
  }

  /** @param {"crash" | "load" | "disk" | "sandbox"} cause */
  function showFailure(cause) {
    const failure = document.getElementById("failure");
    if (!failure?.hidden) return;
    const slates = wantedLanguages().map((tag) => failure.querySelector(`[lang|="${CSS.escape(tag.split("-")[0])}" i]`));
    const slate = slates.find(Boolean);
    for (const part of [failure, slate, slate?.querySelector(`[data-cause=${cause}]`)]) part?.removeAttribute("hidden");
    slate?.querySelector("button")?.addEventListener("click", () => location.reload());
    document.getElementById("app")?.setAttribute("hidden", "");
    document.getElementById("splash")?.remove();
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
   * A classic worker from a blob also runs in sandboxed frames, where a module worker does not.
   * @param {WebAssembly.Module} module
   * @param {string} glueText
   */
  function spawnWorker(module, glueText) {
    const start = "\nonmessage = ({ data }) => wasm_bindgen.initSync({ module: data });";
    const worker = new Worker(URL.createObjectURL(new Blob([glueText, start], { type: "text/javascript" })));
    worker.postMessage(module);
    return worker;
  }

  async function start() {
    // The page has preloaded the wasm under its bare name, which holds a hash already.
    const [module, glueText] = await Promise.all([
      (isSingleFile ? unpack : fetchOk)(glue.dataset.wasm ?? "").then(compile),
      isSingleFile ? glue.text : fetchOk(glue.src).then((response) => response.text()),
    ]);
    window.tidetable = {
      showFailure: () => showFailure(document.getElementById("splash") ? "load" : "crash"),
      spawnWorker: () => spawnWorker(module, glueText),
      fetchText: async (path) => (await fetchFile(path)).text(),
    };
    await wasm_bindgen({ module_or_path: module });
  }

  document.getElementById("adrift")?.remove();
  start().catch((error) => {
    console.error(error);
    if (isSingleFile) showFailure("load");
    else if (location.protocol === "file:") showFailure("disk");
    else showFailure(origin === "null" ? "sandbox" : "load");
  });
})();
