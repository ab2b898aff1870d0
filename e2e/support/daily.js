// Daily games and challenges: devices with clocks of their own, and quick ways to a result.
import { prepare } from "./context.js";
import { Table } from "./table.js";
import { test as base, expect } from "./sites.js";

export { expect };

export const NOON = "2027-01-15T12:00:00Z";

/**
 * Runs inside a page. Presses the control at `place` (the last, if there are too few) until the game
 * is over or `most` have been pressed. It reads no word, so it chooses alike in every language.
 */
async function pressOn([place, most]) {
  const settled = () => document.querySelector("[data-phase=choice], [data-phase=over]");
  for (let pressed = 0; ; pressed += 1) {
    do await new Promise((drawn) => setTimeout(drawn, 4));
    while (!settled());
    if (settled().dataset.phase === "over" || pressed === most) return;
    // The prompt's, or else those on the board.
    const found = [".choice[data-step]", "[data-step]"].map((selector) => [...document.querySelectorAll(selector)]);
    const controls = found.find((some) => some.length > 0);
    (controls[place] ?? controls.at(-1)).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}

export const playSome = (page, count, place = 0) => page.evaluate(pressOn, [place, count]);

/** Plays to the end, and gives what the result says of itself. */
export async function finish(page, place = 0) {
  await page.evaluate(pressOn, [place, -1]);
  return page.locator("[data-par]").evaluate((result) => ({ ...result.dataset }), null, { timeout: 60_000 });
}

/** The steps of the attempts in storage, and of their pars, as the ends of their records. */
export function storedSteps(page) {
  return page.evaluate(() => {
    const records = Object.entries(localStorage).filter(([key]) => /:attempt:/.test(key));
    const steps = ([key, text]) => {
      const record = text.split(";")[key.includes(":par:") ? 0 : 5];
      // Past the id and the dates, and short of the checksum.
      return [key, btoa(atob(record.replaceAll("-", "+").replaceAll("_", "/")).slice(22, -4))];
    };
    return Object.fromEntries(records.map(steps));
  });
}

/** The text on the first tab of the result's share sheet. */
export async function sharedText(page) {
  await page.locator(".share-result button").click();
  const text = await page.locator("dialog textarea").inputValue();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  return text;
}

export const test = base.extend({
  /** Another browser, with storage of its own. It plays at the instant pace. */
  device: async ({ browser, site, consoleErrors }, use) => {
    const contexts = [];
    await use(async ({ now = NOON, name = "", ...options } = {}) => {
      const localStorage = Object.entries({ settings: "pace=instant", name }).map(([key, value]) => ({ name: `tidetable:/:${key}`, value }));
      const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
      const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block", storageState, ...options });
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && consoleErrors.push(message.text()));
      context.on("weberror", (error) => consoleErrors.push(String(error.error())));
      await prepare(context);
      await context.clock.setFixedTime(now);
      const page = await context.newPage();
      return { context, page, table: new Table(page) };
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
