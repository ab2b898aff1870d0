// What hosts and browsers do to a page before it can start.
import { readdir, readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { POLICY } from "../support/host.js";
import { advance, dropErrors, expect, openShare, project, savedGames, test } from "../support/sites.js";

const GAME = "#/play/deep-sea?seats=human,easy&seed=1&pace=instant";
const failure = (page) => page.locator("#failure");

test("a deep link under a sub-path opens and reloads, and asks nothing of any other place", async ({ page, table, serve }) => {
  const home = `${(await serve({ folders: ["/games/sea"] })).url}games/sea/`;
  const asked = [];
  page.on("request", (request) => asked.push(request.url().replace(/^blob:.*/, home)));
  await page.goto(home + GAME);
  const steps = await advance(table, 2);
  await page.reload();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  expect(asked.filter((url) => !url.startsWith(home))).toEqual([]);
});

test("a host that drops the final slash gets a plain message", async ({ page, serve, consoleErrors }) => {
  await page.goto(`${(await serve({ folders: ["/sea"] })).url}sea`);
  await expect(page.getByText("If the address lacks the slash")).toBeInViewport();
  await dropErrors(page, consoleErrors);
});

test("wasm with the wrong MIME type still starts", async ({ page, table, serve }) => {
  const change = (_, path) => path.endsWith(".wasm") && { headers: { "content-type": "text/plain" } };
  await page.goto((await serve({ change })).url + GAME);
  expect(await table.settled()).toBe("choice");
});

test("wasm that fails to load gets a message with Reload, and the game is intact", async ({ page, table, serve, consoleErrors }) => {
  let isDown = false;
  await page.goto((await serve({ change: (_, path) => isDown && path.endsWith(".wasm") && { status: 503 } })).url + GAME);
  const steps = await advance(table, 2);
  isDown = true;
  await page.reload();
  await expect(failure(page).getByText("could not be loaded").first()).toBeVisible();
  isDown = false;
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  await dropErrors(page, consoleErrors);
});

test("the table stands before the bots have come, and a bot's turn waits for them", async ({ page, table, serve }) => {
  let [notice, release] = [];
  const [isAskedFor, isReleased] = [new Promise((done) => (notice = done)), new Promise((done) => (release = done))];
  const change = (_, path) => path.endsWith(".bots.wasm") && (notice(), isReleased);
  await page.goto(`${(await serve({ change })).url}#/play/deep-sea?seats=hard,hard&dives=2&pace=instant`);
  await isAskedFor;
  await expect(table.root).toHaveAttribute("data-phase", "busy");
  release();
  expect(await table.settled()).not.toBe("busy");
});

test("a panic gets a message with Reload, and the game is intact", async ({ page, table, consoleErrors }) => {
  await page.goto(`./${GAME}`);
  const steps = await advance(table, 2);
  const before = await savedGames(page);
  // Yew panics when it cannot make an element.
  await page.evaluate(() => {
    Element.prototype.cloneNode = Document.prototype.createElement = () => {
      throw new Error("staged");
    };
  });
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(failure(page).getByText("Something went wrong inside the app")).toBeVisible();
  expect(await savedGames(page)).toEqual(before);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  await dropErrors(page, consoleErrors);
});

test("without what a browser withholds from plain HTTP, or lacks, the game plays and can be shared", async ({ page, table }) => {
  await page.addInitScript(() => {
    for (const part of ["clipboard", "serviceWorker", "share", "storage", "wakeLock"]) {
      delete navigator[part];
      delete Navigator.prototype[part];
    }
  });
  await table.open("deep-sea?seats=human,human&seed=1");
  await advance(table, 2);
  const dialog = await openShare(page);
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByText("The text is selected")).toBeVisible();
});

test("from disk, the single file plays and the ordinary build says why it cannot", async ({ page, table, consoleErrors }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const single = pathToFileURL(project("dist/tidetable.html")).href;
  await page.goto(single + GAME);
  const steps = await advance(table, 3);
  await page.reload();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  expect(asked.filter((url) => !url.startsWith(single) && !/^(blob|data):/.test(url))).toEqual([]);
  expect(consoleErrors).toEqual([]);

  await page.goto(pathToFileURL(project("dist/index.html")).href);
  await expect(failure(page).getByText("Open tidetable.html")).toBeVisible();
  await dropErrors(page, consoleErrors);
});

test("the page keeps translators out, and says which language it is in, even when it fails", async ({ page, serve, consoleErrors }) => {
  const broken = await serve({ change: (_, path) => path.endsWith(".wasm") && { status: 404 } });
  const languages = await readdir(project("locales"));
  for (const language of languages) {
    await page.goto(`./#/?lang=${language}`);
    await expect(page.locator(".home")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  expect(await page.locator(".home").evaluate((home) => home.translate)).toBe(false);
  expect(consoleErrors).toEqual([]);

  for (const language of languages) {
    await page.goto(`${broken.url}?${language}#/?lang=${language}`);
    await expect(failure(page).locator(".slate:visible")).toHaveAttribute("lang", language);
  }
  await dropErrors(page, consoleErrors);
});

test("the manual gives the policy that these tests run under", async () => {
  expect(await readFile(project("docs/hosting.md"), "utf8")).toContain(POLICY);
});
