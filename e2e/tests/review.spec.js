import { DIVE, expectAccessible, idleSpill, keepDive } from "../support/finished.js";
import { newDive } from "../support/records.js";
import { preferring } from "../support/table.js";
import { SIZES, expect, test } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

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

const numbers = async (locator) => (await locator.allTextContents()).map((text) => Number(text.match(/\d+/)[0]));

test("the player's own game leads: a lesson, and every mistake in order of cost, adding up", async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await keepDive(table);
  await review(table);
  await expect(page.getByRole("heading", { name: "Your game" })).toBeInViewport();
  await expect(page.locator(".takeaway")).toBeInViewport({ ratio: 1 });
  const costs = await numbers(page.locator(".bill li .charge"));
  expect(costs).toEqual(costs.toSorted((one, other) => other - one));
  const sum = (await numbers(page.locator(".bill .charge"))).reduce((all, cost) => all + cost);
  await expect(page.locator(".bill .sum")).toHaveText(`−${sum}`);
  await expect(page.getByRole("row", { name: /Zoë/ }).locator(".own")).toHaveText(`−${sum}`);

  const seen = new Set();
  for (let place = 1; place <= costs.length; place++) {
    await expect(page.locator(".mistake")).toContainText(`Mistake ${place} of ${costs.length}`);
    // One numbered marker can hide no other.
    await expect(page.locator(".pin")).toHaveText([String(place)]);
    await expect.poll(async () => seen.add(await page.locator(".glimpse").getAttribute("data-steps")).size).toBe(place);
    await page.getByRole("button", { name: "Next mistake" }).click();
  }
  await expect(page.locator(".glimpse")).toBeInViewport({ ratio: 0.8 });

  const [, lesson] = (await page.locator(".takeaway b").textContent()).split(": ");
  await page.getByLabel("Whose game to look at").selectOption("Bo");
  await expect(page.getByRole("heading", { name: "Bo’s game" })).toBeVisible();
  await page.goto("./#/record");
  await expect(page.locator(".takeaway b")).toHaveText(`Work on this: ${lesson}`);
});

test("a mistake is asked again at once, with the same odds, and Back returns to it", async ({ page, table }) => {
  await keepDive(table);
  await review(table);
  const mistake = page.locator(".mistake");
  await page.locator(".bill button").nth(1).click();
  await expect(mistake).toContainText("Mistake 2 of");
  await caughtUp(page);
  const odds = await numbers(mistake.locator(".alternatives span"));
  expect(odds).toHaveLength(2);
  const position = await page.locator(".glimpse").getAttribute("data-steps");

  await mistake.getByRole("button", { name: "Try it again" }).click();
  await expect(table.root).toHaveAttribute("data-steps", position);
  await expect(table.question).toContainText("Your turn");
  for (const chance of odds) await expect(page.locator(".choices")).toContainText(`${chance}%`);
  await page.goBack();
  await expect(mistake).toContainText("Mistake 2 of");
});

test("a tie at 0 has no one winner, and a rematch of it keeps the score", async ({ page, table }) => {
  const drown = preferring(/Take it/, /Dive deeper/, /Keep/);
  await page.goto(`./#/continue/${newDive(["Ana", "Bo"], 1)}/?pace=instant`);
  await table.play(drown);
  await review(table);
  await expect(page.locator(".review h1")).toHaveText("2 divers share the win with 0");
  await expect(page.locator(".finding")).toContainText("Nobody won outright");
  await expect(page.locator(".review > header .portrait")).toHaveCount(0);

  await page.getByRole("button", { name: "Rematch" }).click();
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  await table.play(drown);
  await page.reload();
  await expect(page.locator(".series")).toHaveText(/^Wins in 2 games: (Ana 2 · Bo [12]|Bo 2 · Ana 1)$/);
});

test("an idle crew is blamed for its choices, with a better turn, also where no worker starts", async ({ page, table }) => {
  await page.addInitScript(() => delete window.Worker);
  await idleSpill(table);
  await review(table);
  await expectSumsToAddUp(page, 1);
  await expect(page.locator(".finding")).toContainText("its own choices");
  await expect(page.locator(".bill")).toContainText("unspent");
  await expect(page.locator(".crew-work tbody td")).toHaveText(Array(16).fill("0"));
  await expect(page.locator(".close-call")).toContainText("The game is lost at");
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
