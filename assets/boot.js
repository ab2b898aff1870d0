// Compiles the wasm once, starts the page with it, and lends the same module to search workers.
"use strict";

(() => {
  const glue = /** @type {HTMLScriptElement} */ (document.getElementById("glue"));

  function showFailure() {
    document.getElementById("app")?.setAttribute("hidden", "");
    document.getElementById("splash")?.remove();
    document.getElementById("failure")?.removeAttribute("hidden");
  }

  /** @param {string} address */
  async function fetchOk(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    return response;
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
    const [module, glueText] = await Promise.all([
      fetchOk(glue.dataset.wasm ?? "").then(compile),
      fetchOk(glue.src).then((response) => response.text()),
    ]);
    window.tidetable = {
      showFailure,
      spawnWorker: () => spawnWorker(module, glueText),
      fetchText: async (path) => (await fetchOk(path)).text(),
    };
    await wasm_bindgen({ module_or_path: module });
  }

  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  start().catch((error) => {
    console.error(error);
    showFailure();
  });
})();
