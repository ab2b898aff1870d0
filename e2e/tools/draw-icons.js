// Redraws the manifest's icons from assets/icon.svg, and its screenshots from dist/: `node tools/draw-icons.js`.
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
await table.open("deep-sea?seats=human,medium,medium,medium&seed=3");
await table.play(preferring(/Roll|Dive/, /Take/), async () => (await table.steps()) > 24);
for (const [name, width, height] of [["wide", 1280, 800], ["narrow", 390, 844]]) {
  await page.setViewportSize({ width, height });
  await page.reload();
  await table.settled();
  await page.screenshot({ path: asset(`screenshots/${name}.png`) });
}
await browser.close();
site.close();
