// Real relays on this machine, and devices that can reach nothing else.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { prepare } from "./context.js";
import { Table } from "./table.js";

const X = fileURLToPath(new URL("../../x", import.meta.url));

/** Takes one treasure and heads home, so that a dive is short. */
export const BRISKLY = [/^Turn back/, /^Take/];

/** `./x relay`. Started again, it has the same address and has forgotten everything. */
export class Relay {
  constructor(writesPerMinute = 120) {
    this.writesPerMinute = writesPerMinute;
  }

  async start() {
    const env = { ...process.env, ADDRESS: "127.0.0.1", PORT: this.url ? new URL(this.url).port : 0, WRITES_PER_MINUTE: this.writesPerMinute };
    this.process = spawn(X, ["relay"], { env, stdio: ["ignore", "pipe", "inherit"] });
    const failed = once(this.process, "exit").then(() => ["it stopped"]);
    const [line] = await Promise.race([once(this.process.stdout, "data"), failed]);
    this.url = String(line).match(/ws:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!this.url) throw new Error(`no relay: ${line}`);
    return this;
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** A browser context with storage of its own. */
export class Device {
  /** All that it has sent to relays and heard from them, as `{ at, relay, message }`. */
  sent = [];
  heard = [];

  static async create(browser, options) {
    const device = new Device();
    device.context = await browser.newContext(options);
    await prepare(device.context);
    await device.openTab();
    return device;
  }

  async openTab(address) {
    this.page = await this.context.newPage();
    this.table = new Table(this.page);
    this.strip = this.page.locator(".online-strip");
    this.page.on("websocket", (socket) => {
      const note = (list) => (frame) => list.push({ at: Date.now(), relay: socket.url(), message: JSON.parse(frame.payload) });
      socket.on("framesent", note(this.sent)).on("framereceived", note(this.heard));
    });
    if (address) await this.page.goto(address);
  }

  get writes() {
    return this.sent.filter(({ message }) => message[0] === "EVENT");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens a lobby, and gives its invite. */
  async host(game, relays) {
    await this.page.goto(`./#/host/${game}&relays=${relays.map((relay) => relay.url)}&pace=instant`);
    await this.page.locator(".disclosure", { hasText: new URL(relays[0].url).host }).waitFor();
    await this.page.locator("[data-host]").click();
    return this.page.locator("[data-invite]").getAttribute("data-invite");
  }

  async join(invite, ...names) {
    await this.page.goto(`${invite}?pace=instant`);
    for (const [at, name] of names.entries()) {
      if (at > 0) await this.button("Add a player on this device").click();
      await this.page.locator("input").nth(at).fill(name);
    }
    await this.page.locator("[data-join]").click();
  }

  async start() {
    await this.page.getByRole("heading", { name: "Everyone is here" }).waitFor();
    await this.page.locator("[data-start]").click();
  }

  /** Presses controls, in the page for speed, for as long as it is asked. Says whether it was. */
  playTurn(wishes = []) {
    const play = async (wishes) => {
      const table = () => document.querySelector("[data-phase]")?.dataset ?? {};
      const isDue = () => document.querySelector(".online-strip.due") || table().phase === "choice";
      let hasPlayed = false;
      for (; isDue(); await new Promise((drawn) => setTimeout(drawn, 10))) {
        if (table().phase !== "choice") continue;
        const controls = [...document.querySelectorAll("[data-step]")].filter((it) => it.checkVisibility());
        const wished = wishes.map((wish) => controls.find((it) => wish.test(it.textContent))).find(Boolean);
        (wished ?? controls[0])?.click();
        hasPlayed = true;
      }
      return hasPlayed;
    };
    return this.page.evaluate(play, wishes);
  }

  /** Waits to be asked, and gives the phase: "choice" or "over". */
  asked() {
    return this.table.settled();
  }

  async playToEnd(wishes) {
    while ((await this.asked()) === "choice") await this.playTurn(wishes);
  }

  delivered() {
    return this.page.locator("[data-delivered=true]").waitFor();
  }

  async log() {
    await this.page.locator(".bar .is-log").click();
    await this.page.locator("dialog[open] .log li").first().waitFor();
    const lines = await this.page.locator("dialog .log li").allTextContents();
    await this.button("Close").click();
    return lines;
  }

  /** Unfolds a part of the room's menu, and gives it. */
  async menu(part) {
    await this.button("Online game").click();
    const details = this.page.locator("dialog details", { has: this.page.locator("summary", { hasText: part }) });
    await details.locator("summary").click();
    return details;
  }
}
