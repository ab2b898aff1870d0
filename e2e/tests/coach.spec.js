import AxeBuilder from "@axe-core/playwright";
import { preferring } from "../support/table.js";
import { SIZES, expect, test } from "../support/test.js";

const DIVE = "deep-sea?seats=human,easy,easy&seed=3";
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

/** The offer takes room from the board while it is up. */
const declineTutorial = (page) => page.locator(".offer-to-learn .is-close").click();

async function switchOdds(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("switch", { name: `Odds for ${name}` }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
}

test("a lone player sees the odds, which move nothing and stay off once switched off", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await table.open(DIVE);
  await declineTutorial(page);
  await table.playUntil(/take this/, () => 0);
  await expect(page.locator(".words p")).toContainText("Worth about 1.5.");
  const board = await page.locator(".board").boundingBox();

  await table.playUntil(/deeper or back/, preferring(/Take/));
  await expect(table.choice(/^Turn back.* \d+% chance of getting home/)).toBeVisible();
  const chances = await page.locator(".tag.chance").allTextContents();
  // Each way adds up to 100, less what rounding takes.
  expect(Math.abs(chances.reduce((sum, text) => sum + parseInt(text), 0) - 200)).toBeLessThan(4);
  expect(await page.locator(".board").boundingBox()).toEqual(board);

  await switchOdds(page, "Ana");
  await page.reload();
  await table.settled();
  await expect(page.locator(".tag").first()).toBeVisible();
  await expect(page.locator(".tag.chance, .tab.odds")).toHaveCount(0);
  expect(await page.locator(".board").boundingBox()).toEqual(board);
});

test("at a shared table each player switches their own odds on", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=3");
  await table.playUntil(/Bo, roll/, preferring(/Leave/));
  await expect(page.locator(".tag.chance")).toHaveCount(0);
  await switchOdds(page, "Bo");
  await expect(page.locator(".tag.chance")).toHaveCount(5);
  await table.playUntil(/Ana, roll/, preferring(/Leave/));
  await expect(page.locator(".tag.chance")).toHaveCount(0);
});

test("a hint marks one choice, gives its reason, and is recorded", async ({ page, table }) => {
  const flags = () =>
    page.evaluate(() => {
      const save = Object.entries(localStorage).find(([key]) => key.startsWith("tidetable:/:game:"))[1];
      return atob(save.split(";")[5].slice(0, 8).replaceAll("-", "+").replaceAll("_", "/")).charCodeAt(5);
    });
  const HINTS_USED = 2;
  await table.open(DIVE);
  await table.playUntil(/take this/, () => 0);
  expect((await flags()) & HINTS_USED).toBe(0);

  await page.keyboard.press("h");
  await expect(page.locator(".hint")).toContainText(/Leave it.*worth about 1\.5.*Chance to win the game: \d+%/);
  await expect(page.locator(".choice:has(.advised)")).toHaveText(/^Leave it/);
  expect((await flags()) & HINTS_USED).toBe(HINTS_USED);
  expect(await violations(page)).toEqual([]);

  await table.press(/^Leave it/);
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("The Spill's hint draws a whole turn and can play it", async ({ page, table }) => {
  await table.open("spill?seed=3");
  await table.playUntil(/points left/, () => 0);
  await page.keyboard.press("ArrowDown");
  await expect(table.choice("Cancel")).toBeVisible();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".hint li").nth(1)).toBeVisible();
  await expect(page.locator(".ring .flag").first()).toHaveText(/^\d/);
  await page.getByRole("button", { name: "Play this turn" }).click();
  await expect(table.question).toHaveText(/^Bo, /);
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("The Spill's risk grows as a crew idles, without moving the board", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await table.open("spill?seed=3&difficulty=hard");
  await declineTutorial(page);
  await table.playUntil(/points left/, () => 0);
  const line = page.locator(".words p");
  await expect(line).toContainText("Next spill:");
  const board = await page.locator(".board").boundingBox();
  const isRisky = async () => {
    if (!/points left/.test(await table.question.textContent())) return false;
    await expect(line).toContainText("Next spill:");
    return (await page.locator(".ring .flag").count()) > 0;
  };
  expect(await table.play(preferring(/^End turn/), isRisky)).toBe(true);
  await expect(line).toHaveText(/\d+% risk of a losing board\. Watch (North|East|South|West) \d/);
  expect(await page.locator(".board").boundingBox()).toEqual(board);
});
