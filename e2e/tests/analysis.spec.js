// The analysis board, and the ways to it.
import { DIVE, expectAccessible, idleSpill } from "../support/finished.js";
import { expect, savedGames, test } from "../support/sites.js";
import { SIZES } from "../support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const rows = (page) => page.locator(".option-row");
const row = (page, name) => rows(page).filter({ hasText: name });
const dial = (page, name, value) =>
  page.getByRole("group", { name: "What if…" }).getByLabel(name).selectOption({ label: String(value) });
const board = (page) => page.locator("main.analysis");
const question = (page) => page.locator("#question");
const thought = (page) => expect(page.locator("[data-thinking=false]")).toBeVisible({ timeout: 90_000 });

/** The first of two divers, with two treasures at depth 9, is to dive on or turn back. */
async function laden(page, air) {
  await page.goto("./#/analyse/deep-sea?seats=human,human&dives=2&pace=instant");
  await dial(page, "Depth", 9);
  await dial(page, "Load", 2);
  await button(page, "Edit").click();
  await page.getByLabel("About to").selectOption("Roll or turn back");
  await button(page, "Options").click();
  await dial(page, "Air", air);
  await expect(question(page)).toHaveText(/deeper or back/);
}

test("figures sharpen, stop, and come back the same from the address", async ({ page }) => {
  test.slow();
  await laden(page, 8);
  await expect(rows(page).first()).toContainText("±");
  await thought(page);
  await expect(page.locator(".thought")).toHaveText(/After 1,?000 playouts each/);
  await expect(page.locator(".options [role=status]")).toHaveText("Best: Turn back");
  await expect(row(page, "Turn back")).toHaveText(/\d+% to get home Mean haul: [\d.]+ [\d.]+% ±[\d.]+$/);
  await expectAccessible(page);
  const figures = await rows(page).allTextContents();
  await page.reload();
  await thought(page);
  await expect(rows(page)).toHaveText(figures);

  await dial(page, "Air", 14);
  await expect(row(page, "Turn back")).toContainText("±");
  expect(await rows(page).allTextContents()).not.toEqual(figures);
});

test("a line is tried with picked dice, and left again", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto(`./#/analyse/${DIVE}/?step=1&pace=instant`);
  await expect(rows(page)).toHaveCount(6);
  await expect(row(page, "Roll 3")).toContainText("Comes 22% of the time");
  await expect(row(page, "Played")).toHaveCount(1);
  await rows(page).filter({ hasNotText: "Played" }).last().click();
  await expect(question(page)).toHaveText(/take this treasure/);
  await page.keyboard.press("1");
  await expect(question(page)).toHaveText(/roll/);
  await page.keyboard.press("r");
  await expect(board(page)).toHaveAttribute("data-steps", "4");

  await page.reload();
  await expect(board(page)).toHaveAttribute("data-steps", "4");
  await expect(page.locator("html")).toHaveAttribute("data-pace", "instant");
  await button(page, "First line").click();
  await expect(page.locator(".glimpse")).toHaveAttribute("data-steps", "1");
  await page.keyboard.press("End");
  await expect(rows(page)).toHaveCount(0);
  await page.getByRole("button", { name: /^1\. Roll/ }).click();
  await expect(page.locator(".glimpse")).toHaveAttribute("data-steps", "4");
});

test("a plot against the air shows where the answer flips", async ({ page }) => {
  test.slow();
  await laden(page, 8);
  await dial(page, "Load", 1);
  await dial(page, "Depth", 5);
  await button(page, "Plot").click();
  await thought(page);
  await expect(page.locator(".choice-plot [role=status]")).toHaveText(/flips between \d+ and \d+/);
  await expect(page.locator(".stretches li").last()).toHaveText(/Air \d+ to 24 Dive deeper/);
  await expect(page.locator(".stretches")).toContainText("Turn back");
  await page.getByText("The figures").click();
  await expect(page.locator(".choice-plot tbody tr")).toHaveCount(25);
  await expectAccessible(page);
  await button(page, "Load").click();
  await page.reload();
  await expect(page.locator(".choice-plot .axis")).toHaveText("Load");
});

test("an impossible edit is explained, and outlasts a reload", async ({ page }) => {
  await page.goto("./#/analyse/deep-sea?tab=edit");
  await button(page, "Depth 8: triangle").click();
  await page.reload();
  await expect(page.locator(".edit-status")).toHaveText(/8 triangles in all, not 7/);
  await page.getByRole("button", { name: "Give Bo a treasure" }).click();
  await expect(page.locator(".edit-status")).not.toHaveText(/triangles/);
});

test("a game is analysed from its table, and then counts as hinted", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&seed=3");
  await table.playUntil(/take this/, () => 0);
  const [address, steps] = [page.url(), await table.steps()];
  await button(page, "Menu").click();
  await button(page, "Analyse").click();
  await expect(board(page)).toHaveAttribute("data-steps", String(steps));
  await row(page, "Take it").click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(page).toHaveURL(address);
  expect(await table.steps()).toBe(steps);
  expect(await isHinted(page)).toBe(true);
});

test("so does a game that is analysed from its replay", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&seed=3");
  await page.goto(page.url().replace("/game/", "/replay/"));
  await expect(page.locator(".transport")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Analyse").click();
  await expect(board(page)).toHaveAttribute("data-steps", "0");
  expect(await isHinted(page)).toBe(true);
});

test("a review hands its position to the board, and the finished game stays unhinted", async ({ page, table }) => {
  await idleSpill(table);
  await page.goto(page.url().replace("/game/", "/review/"));
  await expect(page.locator(".review")).toHaveAttribute("data-rated", "true", { timeout: 60_000 });
  const steps = await page.locator(".glimpse").getAttribute("data-steps");
  await button(page, "Analyse").click();
  await expect(board(page)).toHaveAttribute("data-steps", steps);
  expect(await isHinted(page)).toBe(false);
});

/** Reads the flag of the one saved game, as docs/formats.md lays a record out. */
async function isHinted(page) {
  const [save] = Object.values(await savedGames(page));
  return (Buffer.from(save.split(";")[5], "base64url")[5] & 2) > 0;
}

test("a turn of The Spill is rated and played, and its dice are picked", async ({ page }) => {
  await page.goto("./#/analyse/spill?difficulty=hard&pace=instant");
  await expect(question(page)).toHaveText(/4 points left/);
  await expect(row(page, "Sail to").first()).toHaveText(/Then: .+ Next spill: .+risk.+±/, { timeout: 60_000 });
  await expect(button(page, "Plot")).toHaveCount(0);
  await expectAccessible(page);
  await dial(page, "Points left", 1);
  await row(page, /^End turn/).click();
  await expect(rows(page)).toHaveCount(24 + 6);
  await row(page, "South 2").click();
  await expect(page.locator(".caption")).toContainText("Oil lands in South 2");
});

test("a mistake in the address names what is allowed", async ({ page }) => {
  await page.goto("./#/analyse/deep-sea?by=colour");
  await expect(page.getByRole("alert")).toContainText("air, depth, load");
  await page.goto("./#/analyse/chess");
  await expect(page.getByRole("alert")).toContainText("deep-sea, spill");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it thinks with no network", async ({ page, serve }) => {
    const site = await serve();
    await page.goto(site.url);
    await expect(page.getByText("Ready offline")).toBeVisible();
    site.close();
    await page.goto(`${site.url}index.html#/analyse/deep-sea`);
    await expect(rows(page).first()).toHaveText(/to get home.+±/);
  });
});
