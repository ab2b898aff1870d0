// From opening a game's address to a table that can be played, on Lighthouse's slow network and slow
// processor: a first visit, and a second. `./x bench arrival [DIST...]` sets other builds beside this one.
import { chromium } from "@playwright/test";
import { compressed, DIST, host } from "../support/host.js";
import { report } from "../support/report.js";
import { slowLine } from "./slow-line.js";

const RUNS = Number(process.env.RUNS ?? 3);
const THROTTLE = Number(process.env.THROTTLE ?? 4);
// At the instant pace, so that no build's opening animation is counted.
const GAMES = {
  "Deep Sea": "#/play/deep-sea?seats=human,human&pace=instant",
  "The Spill": "#/play/spill?seats=human,human,human,human&pace=instant",
};

/** Runs in the page. Notes the end of the frame that first shows a question. */
function noteArrival() {
  window.arrived = new Promise((arrived) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-phase=choice] .board svg")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => arrived(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
  });
}

async function visit(context, address) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.goto(address, { waitUntil: "commit" });
  const millis = await page.evaluate(() => window.arrived);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return { page, millis };
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
for (const root of [DIST, ...process.argv.slice(2)]) {
  const site = await host({ root, change: compressed() });
  const line = await slowLine(site);
  for (const [game, address] of Object.entries(GAMES)) {
    const [firsts, seconds] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const context = await browser.newContext({ viewport: { width: 390, height: 664 }, locale: "en-GB" });
      await context.addInitScript(noteArrival);
      const first = await visit(context, line.url + address);
      await first.page.waitForFunction(() => window.tidetableOffline.isReady(), null, { polling: 500, timeout: 120_000 });
      await first.page.close();
      firsts.push(first.millis);
      seconds.push((await visit(context, line.url + address)).millis);
      await context.close();
    }
    const name = `${game}, ${root === DIST ? "this build" : root}`;
    report(`${name}, a first visit`, firsts);
    report(`${name}, a second`, seconds);
  }
  line.close();
  site.close();
}
await browser.close();
