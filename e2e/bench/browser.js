// Measures the release build in Chromium: thinking time, reviews and memory. `./x bench browser [SECTION]`
import { chromium } from "@playwright/test";
import { host } from "../support/host.js";
import { report } from "../support/report.js";
import { preferring, Table } from "../support/table.js";

const site = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

async function open(viewport, prepare) {
  const page = await browser.newPage({ viewport, baseURL: site.url, locale: "en-GB" });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(prepare);
  return { page, table: new Table(page) };
}

/** From the page's request to the worker's answer. Seeded games have no deadline to cut it short. */
async function thinking(what, address, games) {
  const { page, table } = await open({ width: 680, height: 520 }, () => {
    window.times = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      const asked = performance.now();
      if (job.name === "plan") this.addEventListener("message", () => window.times.push(performance.now() - asked), { once: true });
      post.call(this, job);
    };
  });
  for (let seed = 1; seed <= games; seed++) {
    await page.goto("./#/");
    await page.locator(".home").waitFor();
    await table.open(`${address}&seed=${seed}`);
    await table.play(preferring());
  }
  report(what, await page.evaluate(() => window.times));
  await page.close();
}

/** From opening a review to its last figure. */
async function review(what, address) {
  const { page, table } = await open({ width: 680, height: 520 }, () => {});
  await table.open(`${address}&seed=1`);
  await table.play(preferring());
  const opened = performance.now();
  await page.getByRole("button", { name: "Review" }).click();
  await page.locator(".review[data-rated=true]").waitFor();
  console.log(`${what}: ${((performance.now() - opened) / 1000).toFixed(1)} s`);
  await page.close();
}

async function memory() {
  const { page, table } = await open({ width: 680, height: 520 }, () => {});
  const kilobytes = (where) => where.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength / 1024");
  await table.open("deep-sea?seats=hard,medium&dives=2&air=20");
  for (let game = 1; game <= 50; game++) {
    await table.play(preferring());
    if (game === 10 || game === 50) {
      console.log(`Wasm memory after ${game} games: page ${await kilobytes(page)} KB, worker ${await kilobytes(page.workers()[0])} KB`);
    }
    await table.choice("Rematch").click();
    await page.locator("[data-phase]:not([data-phase=over])").waitFor();
  }
  await page.close();
}

const sections = {
  async thinking() {
    await thinking("Deep Sea, a choice by hard", "deep-sea?seats=hard,hard,hard,hard", 3);
    await thinking("The Spill, a plan by hard", "spill?seats=bot,bot,bot,bot&difficulty=medium", 5);
  },
  async review() {
    await review("The review of four divers", "deep-sea?seats=medium,medium,medium,medium");
    await review("The review of The Spill", "spill?seats=medium,medium,medium,medium&difficulty=medium");
  },
  memory,
};
const only = process.argv[2];
for (const [name, measure] of Object.entries(sections)) if (!only || only === name) await measure();
await browser.close();
site.close();
