// Stored games outlast full storage, other tabs, slips of the finger, and a wrong clock.
import { advance, downloaded, expect, fillStorage, golden, importFile, savedGames, test } from "../support/sites.js";
import { Table } from "../support/table.js";

const PEOPLE = "deep-sea?seats=human,human&seed=1";
const FILE = (await golden("games.json")).join("\n");
const exportAll = async (page) => JSON.parse(await downloaded(page, page.getByRole("button", { name: "Export all" })));
const show = (page, address) => page.evaluate((hash) => (location.hash = hash), address);
const wouldWarn = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function importGolden(page) {
  await page.goto("./#/saved");
  await importFile(page, FILE);
  await expect(page.locator(".saved-game")).toHaveCount(3);
}

test("a game that had no room is stored once there is some, and leaving warns until then", async ({ page, table }) => {
  await importGolden(page);
  await table.open(PEOPLE);
  const address = page.url();
  await fillStorage(page);
  const steps = await advance(table, 8);
  expect(await wouldWarn(page)).toBe(true);

  await show(page, "#/saved");
  await page.getByRole("button", { name: "Delete The Spill" }).click();
  await expect(page.getByText("storage is blocked or full")).toBeHidden();
  expect(await wouldWarn(page)).toBe(false);
  await page.reload();
  await page.goto(address);
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
});

test("an import with no room leaves a game that is in memory as it was", async ({ page, table }) => {
  await table.open(PEOPLE);
  const address = new URL(page.url()).hash;
  await advance(table, 30);
  await show(page, "#/saved");
  const longer = await exportAll(page);
  await page.evaluate(() => localStorage.clear());
  await importFile(page, JSON.stringify({ ...longer, games: [{ ...longer.games[0], steps: longer.games[0].steps.slice(0, 1) }] }));
  await expect(page.locator(".news")).toContainText("New games: 1.");
  await fillStorage(page);
  await show(page, address);
  const steps = await advance(table, 10);
  const before = await savedGames(page);

  await show(page, "#/saved");
  await importFile(page, JSON.stringify(longer));
  await expect(page.locator(".news")).toContainText("no room");
  expect(await savedGames(page)).toEqual(before);
  await show(page, address);
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
});

test("a tab that opens a game takes up the steps that the tab before played meanwhile", async ({ page, table }) => {
  await page.goto("./#/saved");
  const file = JSON.parse(FILE);
  const [game] = file.games;
  game.players.forEach((player) => (player.playedBy = "easy"));
  const saves = [];
  for (const length of [5, game.steps.length]) {
    await importFile(page, JSON.stringify({ ...file, games: [{ ...game, steps: game.steps.slice(0, length) }] }));
    await expect(page.locator(".news")).toContainText(length === 5 ? "New games: 1" : "up to date: 1");
    saves.push(...Object.entries(await savedGames(page)));
  }
  // The other tab's save lands just after this one has read the game, as it does between processes.
  await page.evaluate(([[key, early], [, late]]) => {
    const STAMP = 6;
    localStorage.setItem(key, early);
    addEventListener("hashchange", () => {
      localStorage.setItem(key, late.split(";").with(STAMP, early.split(";")[STAMP]).join(";"));
      setTimeout(() => dispatchEvent(new Event("storage")));
    });
  }, saves);
  await show(page, `#/game/${game.id}?pace=instant`);
  await expect(table.root).toHaveAttribute("data-steps", String(game.steps.length));
  await show(page, "#/saved");
  expect((await exportAll(page)).games[0].steps).toEqual(game.steps);
});

test("settings that two tabs change are both kept", async ({ page, context }) => {
  const pages = [page, await context.newPage()];
  for (const one of pages) {
    await one.goto("./");
    await one.getByRole("button", { name: "Menu" }).click();
  }
  await pages[0].getByRole("button", { name: "Dark" }).click();
  await expect(pages[1].locator("html")).toHaveAttribute("data-theme", "dark");
  await pages[1].getByRole("button", { name: "Fast" }).click();
  await pages[1].reload();
  await expect(pages[1].locator("html")).toHaveAttribute("data-pace", "fast");
  await expect(pages[1].locator("html")).toHaveAttribute("data-theme", "dark");
});

test("an embed sets its game aside when another is played on from it", async ({ page, table }) => {
  const [link] = await golden("links.txt");
  await page.goto(`./${link.replace("link", "continue")}?embed=1&pace=instant`);
  await table.play(() => 0);
  const steps = await table.steps();
  await table.choice("Review").click();
  await page.getByRole("button", { name: "Try it again" }).first().click();
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  await page.reload();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Earlier game" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
});

test("a double tap on the bin deletes one game, and two deletions are reported as two", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, hasTouch: true, serviceWorkers: "block", viewport: { width: 390, height: 1200 } });
  await importGolden(page);
  const bins = page.locator(".shelf", { hasText: "Finished (" }).getByRole("button", { name: /^Delete/ });
  const { x, y } = await bins.first().boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator(".news")).toContainText("The game is deleted.");
  expect(Object.keys(await savedGames(page))).toHaveLength(2);
  await bins.tap();
  await expect(page.locator(".news")).toContainText("2 games are deleted.");
  await page.close();
});

test("a long import and export show progress, with games that share an id", async ({ page }) => {
  const file = JSON.parse(FILE);
  const [game] = file.games;
  const rolls = ["1 1", "1 2", "1 3", "2 2", "2 3", "3 3"];
  const steps = (number) => [0, 1, 2, 3].flatMap((place) => [`roll ${rolls[Math.floor(number / 6 ** place) % 6]}`, "pass"]);
  file.games = Array.from({ length: 6 ** 4 }, (_, number) => ({ ...game, steps: [game.steps[0], ...steps(number)] }));
  await page.goto("./#/saved");
  await page.evaluate(() => {
    // Each look at the clock takes a millisecond, so that the work is long on any machine.
    let now = Date.now();
    Date.now = () => (now += 1);
    const note = () => (window.progress = Math.max(window.progress ?? 0, document.querySelector(".news progress")?.value ?? 0));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const takeProgress = () => page.evaluate(() => [window.progress, (window.progress = 0)][0]);
  await importFile(page, JSON.stringify(file));
  await expect(page.locator(".news")).toContainText("New games: 1,296.");
  expect(await takeProgress()).toBeGreaterThan(1000);
  expect((await exportAll(page)).games).toHaveLength(1296);
  expect(await takeProgress()).toBeGreaterThan(1000);
  await importFile(page, JSON.stringify(file));
  await expect(page.locator(".news")).toContainText("Here already: 1,296.");
});

test("a value that only a newer version could know is said to be one", async ({ page }) => {
  await page.goto("./#/saved");
  await importFile(page, FILE.replace('"coral"', '"teal"'));
  await expect(page.locator(".news")).toContainText(/“colour” is “teal”.*newer version/);
});

test("the game that was played last comes first, though the clock has gone back", async ({ page, context, table }) => {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2090, 0)));
  await table.open(PEOPLE);
  await advance(table);
  const later = new Table(await context.newPage());
  await later.open(PEOPLE);
  await advance(later);
  const address = new URL(later.page.url()).hash;
  for (const screen of ["./#/", "./#/saved"]) {
    await later.page.goto(screen);
    await expect(later.page.getByRole("link", { name: "Continue" }).first()).toHaveAttribute("href", address);
  }
});

test("a game that was left at its last summary is finished", async ({ page, table }) => {
  await table.open("deep-sea?seats=easy,easy&dives=2&seed=1");
  await table.play(() => 0, () => table.choice("See the result").isVisible());
  await page.goto("./#/saved");
  await expect(page.getByRole("heading", { name: "Finished (1)" })).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home")).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toBeHidden();
});

test("a link's review offers no replay of another game that has its id", async ({ page }) => {
  const file = JSON.parse(FILE);
  await page.goto("./#/saved");
  await importFile(page, JSON.stringify({ ...file, games: [{ ...file.games[2], id: file.games[0].id }] }));
  await expect(page.locator(".saved-game")).toHaveCount(1);
  await page.goto(`./${(await golden("links.txt"))[0].replace("link", "watch")}`);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.locator(".review")).toBeVisible();
  await expect(page.getByRole("link", { name: "Replay" })).toBeHidden();
});

test("a game that reaches the step limit says so", async ({ page, table }) => {
  const file = JSON.parse(FILE);
  const game = file.games[1];
  const steps = [game.steps[0], "start 6", "start 1", "start 6", "start 1", ...game.steps.slice(5, 17)];
  steps.push(...["S2", "W5", "E5", "E2", "W3", "S3", "S4", "E2"].map((sector) => `oil ${sector}`), "end turn");
  // Each ship goes to and fro between two sectors, and returns all the oil that falls there.
  const beats = [["E1", "N6"], ["S6", "W1"], ["W1", "S6"], ["N6", "E1"]];
  for (let turn = 0; steps.length < 20_000; turn += 1) {
    const [here, there] = beats[turn % 4];
    steps.push(`oil ${here}`, `oil ${here}`, `oil ${there}`, `return ${here}`, `return ${here}`);
    steps.push(`move ${there}`, `return ${there}`, "end turn");
    beats[turn % 4].reverse();
  }
  await page.goto("./#/saved");
  await importFile(page, JSON.stringify({ ...file, games: [{ ...game, steps: steps.slice(0, 20_000) }] }));
  await expect(page.locator(".news")).toContainText("New games: 1.");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(table.question).toHaveText("This game can go no further");
  await expect(table.choice("Rematch")).toBeVisible();
});
