/** Defined by the glue that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

interface Window {
  /** What `src/platform/boot.rs` calls. */
  tidetable: {
    showFailure(): void;
    spawnWorker(): Worker;
    fetchText(path: string): Promise<string>;
  };
}
