// Redraws the manifest's icons from assets/icon.svg, and its and the README's screenshots from dist/: `node tools/draw-icons.js`.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { host } from "../support/host.js";
import { preferring, Table } from "../support/table.js";

const asset = (path) => fileURLToPath(new URL(`../../assets/${path}`, import.meta.url));
const site = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });

// The die lies within the middle 80%, which every mask keeps, so the square drawing is maskable as it is.
const icon = await readFile(asset("icon.svg"), "utf8");
for (const [name, side, corners] of [["192", 192, 22], ["512", 512, 22], ["maskable", 512, 0], ["apple-touch", 180, 0]]) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(`<style>body { margin: 0 } svg { display: block; border-radius: ${corners}% }</style>${icon}`);
  await page.screenshot({ path: asset(`icons/${name}.png`), omitBackground: true });
}

const table = new Table(page);
await page.setViewportSize({ width: 1280, height: 800 });
await table.open("deep-sea?seats=human,medium,medium,medium&seed=6");
await table.play(preferring(/Roll|Dive/, /Take/), async () => (await table.steps()) > 24 && /deeper/.test(await table.question.textContent()));
for (const [name, width, height] of [["wide", 1280, 800], ["narrow", 390, 844]]) {
  await page.setViewportSize({ width, height });
  await page.reload();
  await table.settled();
  await page.locator(".odds[aria-label]").last().waitFor();
  await page.evaluate(() => document.activeElement.blur());
  await page.screenshot({ path: asset(`screenshots/${name}.png`), animations: "disabled" });
}
await page.setViewportSize({ width: 1280, height: 800 });
await table.open("spill?seats=human,bot,bot,bot&difficulty=medium&seed=4");
await table.playUntil(/points left/, preferring());
await table.play(preferring(/Rescue/, /End turn/), async () => /Turn 5/.test(await page.locator(".title").textContent()));
await page.locator(".prompt", { hasText: "Next spill" }).waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: asset("../docs/the-spill.png"), animations: "disabled" });
await browser.close();
site.close();
