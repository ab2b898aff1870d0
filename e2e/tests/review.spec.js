import { DIVE, expectAccessible, idleSpill, keepDive } from "../support/finished.js";
import { SIZES, expect, test } from "../support/test.js";

async function review(table) {
  await table.choice("Review").click();
  await expect(table.page.locator(".review")).toHaveAttribute("data-rated", "true", { timeout: 60_000 });
}

async function expectSumsToAddUp(page, count) {
  const sums = await page.locator(".sums li > :last-child").allTextContents();
  expect(sums).toHaveLength(count);
  for (const sum of sums) {
    const [start, result, ...parts] = sum.replaceAll("−", "-").match(/-?\d+/g).map(Number);
    expect(parts.reduce((total, part) => total + part, start), sum).toBe(result);
  }
}

test("a review is one click from the result, adds up, and its graph moves a board in view", async ({ page, table }) => {
  await keepDive(table);
  const [length, divers] = [await table.steps(), await page.locator(".player").count()];
  await review(table);
  await expectSumsToAddUp(page, divers);
  await expect(page.locator(".fairness li")).toHaveCount(divers);
  await expect(page.locator(".moments li")).toHaveCount(3);
  await expect(page.locator(".mistake .advice b").first()).toBeVisible();
  await expectAccessible(page);

  const [plot, board] = [page.locator(".plot"), page.locator(".glimpse")];
  const shown = async () => Number(await board.getAttribute("data-steps"));
  for (const size of [SIZES.phone, SIZES.embed, SIZES.desktop]) {
    await page.setViewportSize(size);
    const { width } = await plot.boundingBox();
    await plot.click({ position: { x: width * 0.05, y: 40 } });
    await expect.poll(shown).toBeLessThan(length * 0.15);
    await plot.click({ position: { x: width * 0.9, y: 40 } });
    await expect.poll(shown).toBeGreaterThan(length * 0.8);
    await expect(board).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
  await page.getByRole("slider").press("End");
  await expect.poll(shown).toBe(length);

  await page.reload();
  await page.getByRole("button", { name: "Back to the game" }).click();
  await expect(table.root).toHaveAttribute("data-phase", "over");
});

test("a mistake is shown on the board, and tried again from the same position", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await keepDive(table);
  await review(table);
  const mistake = page.locator(".mistake", { hasText: "Zoë" }).last();
  await mistake.getByRole("button", { name: "Show it" }).click();
  await expect(page.locator(".glimpse")).toBeInViewport({ ratio: 0.9 });
  const position = await page.locator(".glimpse").getAttribute("data-steps");

  await mistake.getByRole("button", { name: "Try it again" }).click();
  await page.getByRole("button", { name: "Play on", exact: true }).click();
  await expect(table.root).toHaveAttribute("data-steps", position);
  await expect(table.question).toContainText("Your turn");
});

test("an idle crew is blamed for its choices, with a better turn, also where no worker starts", async ({ page, table }) => {
  await page.addInitScript(() => delete window.Worker);
  await idleSpill(table);
  await review(table);
  await expectSumsToAddUp(page, 1);
  await expect(page.locator(".finding")).toContainText("its own choices");
  await expect(page.locator(".mistake h3").first()).toContainText("unspent");
  await expect(page.locator(".mistake .advice b").first()).toContainText("→");
  await expect(page.locator(".glimpse .ring")).toBeVisible();
  await expectAccessible(page);

  await page.goto("./#/record");
  const spill = page.locator("[data-game=spill]");
  await expect(spill.getByRole("row", { name: /Medium/ }).getByRole("cell")).toHaveText(["1", "0", "0%"]);
  await expect(spill.locator(".checklist li")).toHaveCount(9);
  await expect(spill.locator(".ticked")).toHaveCount(0);
});

test("a game in play has no review", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human");
  await page.goto(page.url().replace("#/game/", "#/review/"));
  await expect(page.getByRole("alert")).toContainText("once it is over");
});

test("the record rates a game whose review was never opened, as the review would", async ({ page, table }) => {
  await page.goto("./#/");
  await page.getByRole("link", { name: "Your record" }).click();
  const record = page.locator("[data-game=deep-sea]");
  await expect(record).toContainText("No finished games yet");

  await keepDive(table);
  await page.goto("./#/record");
  await expect(record).toContainText("1 game played");
  await expect(record.locator(".game-dot")).toHaveCount(1);
  const [accuracy] = (await record.locator(".trend").textContent()).match(/\d+%/);
  await expectAccessible(page);

  await page.goto(`./#/watch/${DIVE}`);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.locator(".review")).toHaveAttribute("data-rated", "true");
  await expect(page.getByRole("row", { name: /Zoë/ }).getByRole("cell").last()).toHaveText(accuracy);
});
