// WebKitGTK on a screen of its own, through WebDriver: Playwright drives only its own build of WebKit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

export { expect };

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const hasWebKit = ["Xvfb", "WebKitWebDriver"].every((program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0);

/** Gives a command's value. One with no `body` is a DELETE. */
async function send(address, body) {
  const response = await fetch(address, { method: body ? "POST" : "DELETE", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body).slice(0, 200)}`);
  return value;
}

function browserOf(session) {
  /** Waits until the element is there. */
  const find = async (xpath) => (await send(`${session}/element`, { using: "xpath", value: xpath }))[ELEMENT];
  return {
    find,
    /** As a new page, so that the driver has a load to wait for even when only the fragment differs. */
    async goto(address) {
      for (const url of ["about:blank", address]) await send(`${session}/url`, { url });
    },
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return (${code})()`, args: [] }),
    click: async (xpath) => send(`${session}/element/${await find(xpath)}/click`, {}),
    type: async (xpath, text) => send(`${session}/element/${await find(xpath)}/value`, { text }),
  };
}

/** The driver cannot pick a port and say which. */
async function freePort() {
  const site = await host();
  site.close();
  return new URL(site.url).port;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    // With no graphics card, compositing would be emulated, slowly.
    const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: 20_000 });
      const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000, script: 240_000 } } };
      const session = `${address}/session/${(await send(`${address}/session`, { capabilities })).sessionId}`;
      await use(browserOf(session));
      await send(session);
    } finally {
      driver.kill();
      screen.kill();
    }
  },
});
