// What every browser context in a test is given.
import { keepYewBusy, watchTimers } from "./yew.js";

/** Runs in every page, so that no test can reach a public relay. */
function keepSocketsLocal() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      if (new URL(url).hostname !== "127.0.0.1") {
        console.error(`a test asked for ${url}`);
        throw new Error("not on this machine");
      }
      super(url);
    }
  };
}

export async function prepare(context) {
  const scripts = [keepSocketsLocal, watchTimers, ...(process.env.BUSY ? [keepYewBusy] : [])];
  for (const script of scripts) await context.addInitScript(script);
}
