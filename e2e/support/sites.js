// Hosts that misbehave on purpose, and a blog on another origin.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { host } from "./host.js";
import { test as base, expect } from "./test.js";
import { caughtUp } from "./yew.js";

export { expect };

export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The lines of a golden file. Each has a finished Deep Sea game, a finished Spill, and a dive under way. */
export async function golden(file) {
  return (await readFile(project(`golden/1/${file}`), "utf8")).trimEnd().split("\n");
}

export const test = base.extend({
  /** `host`, closed when the test ends. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const sites = [];
    await use(async (options) => sites[sites.push(await host(options)) - 1]);
    for (const site of sites) site.close();
  },
  /** Serves one page of HTML from an origin of its own, and gives its address. */
  blog: ({ serve }, use) =>
    use(async (html) => {
      const headers = { "content-type": "text/html; charset=utf-8" };
      return (await serve({ change: () => ({ status: 200, headers, body: html }) })).url;
    }),
});

/** The saved games of the copy at the origin's root, by storage key. */
export function savedGames(page) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("tidetable:/:game:"))),
  );
}

/** Opens the share dialog from the menu, on its tab of that name. */
export async function openShare(page, way = "Link") {
  await page.getByRole("button", { name: "Menu" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Share", exact: true }).click();
  await dialog.getByRole("group", { name: "How to share" }).getByRole("button", { name: way }).click();
  await caughtUp(page);
  return dialog;
}

export async function linkOf(page) {
  const dialog = await openShare(page);
  const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await dialog.getByRole("button", { name: "Close" }).click();
  await expect(dialog).toBeHidden();
  return link;
}

/** Presses the first control `count` times, and gives the record's length. */
export async function advance(table, count = 1) {
  for (let done = 0; done < count; done += 1) {
    await table.settled();
    await table.controls.first().click();
  }
  await table.settled();
  return table.steps();
}

export async function downloaded(page, button) {
  const download = page.waitForEvent("download");
  await button.click();
  return readFile(await (await download).path());
}

export async function importFile(page, content, name = "games.json") {
  await page.getByLabel("Import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Ends a test that caused errors on purpose. The page closes first, so that no more can come. */
export async function dropErrors(page, consoleErrors) {
  await page.close();
  consoleErrors.length = 0;
}

export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count += 1) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}
