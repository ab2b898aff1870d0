// No game is lost: to denied or full storage, to damage, or to a second tab.
import { advance, downloaded, expect, fillStorage, golden, importFile, savedGames, test } from "../support/sites.js";
import { Table } from "../support/table.js";

const PEOPLE = "deep-sea?seats=human,human&seed=1";

async function expectWaysOut(page, table) {
  const notice = page.locator(".not-kept");
  await expect(notice).toContainText("not being saved");
  const steps = await table.steps();
  const ownTab = await notice.getByRole("link", { name: "Open in its own tab" }).getAttribute("href");
  await notice.getByRole("button", { name: "Export" }).click();
  const file = JSON.parse(await downloaded(page, page.getByRole("button", { name: "Export as a file" })));
  expect(file.games[0].steps).toHaveLength(steps);

  const tab = new Table(await page.context().newPage());
  await tab.page.goto(ownTab);
  await expect(tab.root).toHaveAttribute("data-steps", String(steps));
}

test("where reading localStorage throws, the game plays from memory and offers ways out", async ({ page, table }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await table.open(PEOPLE);
  await advance(table, 3);
  await expect(page.locator(".tile").last()).toBeInViewport();
  const [notice, board] = [await page.locator(".not-kept").boundingBox(), await page.locator(".board").boundingBox()];
  expect(notice.y + notice.height).toBeLessThanOrEqual(board.y);
  await expectWaysOut(page, table);

  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.locator(".not-kept").getByRole("button", { name: "Close" }).click();
  await expect(page.locator(".not-kept")).toBeHidden();
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toContainText("storage is blocked or full");
});

test("full storage harms no earlier save, by play or by import", async ({ page, table }) => {
  await table.open(PEOPLE);
  await advance(table, 2);
  const before = await savedGames(page);
  await page.evaluate(() => localStorage.setItem("room for one small game", "x".repeat(400)));
  await fillStorage(page);

  await page.evaluate(() => localStorage.removeItem("room for one small game"));
  await page.goto("./#/saved");
  await importFile(page, (await golden("games.json")).join("\n"));
  await expect(page.locator(".news")).toContainText("no room");
  expect(await savedGames(page)).toEqual(before);

  await fillStorage(page);
  await table.open(PEOPLE);
  await advance(table, 3);
  await expectWaysOut(page, table);
  expect(await savedGames(page)).toEqual(before);
});

test("persistent storage is asked for once there is something to keep", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1);
  });
  await page.goto("./");
  await expect(page.getByRole("link", { name: "Saved games" })).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await table.open(PEOPLE);
  await advance(table, 2);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a damaged save is named, kept and downloadable, and the others load", async ({ page, table }) => {
  const [whole] = await golden("saves.txt");
  const damaged = {
    "cut short": whole.slice(0, 90),
    garbled: whole.replace(/(?<=^.{90})./, (letter) => (letter === "A" ? "B" : "A")),
    "newer version": "2;whatever a later release writes",
  };
  await table.open(PEOPLE);
  const texts = Object.values(damaged);
  const key = (index) => `tidetable:/:game:000000000000000${index}`;
  await page.evaluate((pairs) => pairs.forEach((pair) => localStorage.setItem(...pair)), texts.map((text, index) => [key(index), text]));

  await page.goto("./#/saved");
  for (const [cause, text] of Object.entries(damaged)) {
    const button = page.locator(".saved-game", { hasText: cause }).getByRole("button", { name: "Download" });
    expect(String(await downloaded(page, button))).toBe(text);
  }
  expect(JSON.parse(await downloaded(page, page.getByRole("button", { name: "Export all" }))).games).toHaveLength(1);
  await expect(page.locator(".news")).toContainText("cannot be opened: 3");
  await page.getByRole("link", { name: "Continue" }).click();
  expect(await table.settled()).toBe("choice");

  await page.goto("./#/game/0000000000000002");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await expect(page.getByRole("button", { name: "Download" })).toBeVisible();
  expect(await savedGames(page)).toMatchObject(Object.fromEntries(texts.map((text, index) => [key(index), text])));
});

test("of two tabs with one game, the last to open it plays", async ({ page, context, table }) => {
  await table.open(PEOPLE);
  await advance(table);
  const second = new Table(await context.newPage());
  await second.page.goto(page.url());
  await expect(page.getByRole("button", { name: "Play here" })).toBeVisible();
  const steps = await advance(second, 2);

  await page.getByRole("button", { name: "Play here" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  await expect(second.page.getByRole("button", { name: "Play here" })).toBeVisible();
  expect(await advance(table)).toBeGreaterThan(steps);
});

test("a tab that has not heard of the other still writes over nothing", async ({ page, context, table }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await table.open(PEOPLE);
  const second = new Table(await context.newPage());
  await second.page.goto(page.url());
  await advance(second, 3);
  const moves = await savedGames(second.page);
  await expect.poll(() => savedGames(page)).toEqual(moves);

  await advance(table);
  expect(await savedGames(page)).toEqual(moves);
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await expect(page.getByRole("button", { name: "Play here" })).toBeVisible();
});
