/** Defined by the glue that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
declare namespace wasm_bindgen {
  function initSync(options: { module: WebAssembly.Module }): WebAssembly.Exports;
}

interface Window {
  /** What `src/platform/boot.rs` calls. */
  tidetable: {
    showFailure(): void;
    spawnWorker(): Worker;
    hasPart(part: string): boolean;
    partsLoaded(): number;
    fetchText(path: string): Promise<string>;
    fetchMessages(language: string): Promise<string>;
    lateMessages(language: string): string;
  };
  /** What `src/platform/offline.rs` calls. */
  tidetableOffline: {
    isReady(): boolean;
    hasUpdate(): boolean;
    canInstall(): boolean;
    installsByHand(): boolean;
    update(): void;
    install(): void;
  };
  /** What `src/platform/reader.rs` calls. */
  tidetableReader: {
    tell(line: string): void;
    ask(selector: string): void;
  };
  /** What `src/platform/element.rs` calls. */
  tidetableBeforePaint(chore: () => void): void;
  /** What `src/platform/sound.rs` calls. */
  tidetableSound(name: string): void;
  /** What `src/platform/transfer.rs` calls. */
  tidetablePicture(holder: Element, theme: string, width: number, height: number, alt: string): Promise<{ svg: string; png: string }>;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface Navigator {
  standalone?: boolean;
}
