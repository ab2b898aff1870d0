// Playwright drives only its own build of Firefox, so Puppeteer drives the real one.
import puppeteer from "puppeteer-core";
import { playThrough } from "../support/play-through.js";
import { expect, golden } from "../support/sites.js";
import { host } from "../support/host.js";
import { test } from "@playwright/test";

test.describe.configure({ mode: "default" });

let browser;
test.beforeAll(async () => {
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, protocolTimeout: 300_000 });
});
test.afterAll(() => browser?.close());

async function open(site, address) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 680, height: 520 });
  await page.goto(site.url + address);
  return { page, errors };
}

for (const game of ["deep-sea?seats=human,medium,hard", "spill?seats=human,human,human,bot"]) {
  test(`Firefox plays ${game} to its end, and has it after a reload`, async () => {
    test.slow();
    const site = await host();
    const { page, errors } = await open(site, `#/play/${game}&seed=1&pace=instant`);
    const steps = await page.evaluate(playThrough);
    expect(steps).toBeGreaterThan(30);
    await page.reload();
    await page.waitForSelector(`[data-phase=over][data-steps="${steps}"]`);
    expect(errors).toEqual([]);
    await page.close();
    site.close();
  });
}

test("Firefox opens a link with no network, and draws its picture", async () => {
  const site = await host();
  const { page } = await open(site, "");
  await page.waitForSelector("::-p-text(Ready offline)", { timeout: 60_000 });
  site.close();
  await page.goto(`${site.url}?again${(await golden("links.txt"))[1]}`);
  await page.waitForSelector("[data-phase=over]");
  await page.evaluate(() => (location.hash = location.hash.replace("link", "diagram")));
  await page.locator(".figure-page .is-share").click();
  await page.locator("::-p-text(Picture)").click();
  const picture = await page.waitForSelector(".snapshot img");
  expect(await picture.evaluate(({ src }) => src.length)).toBeGreaterThan(100_000);
  await page.close();
});
