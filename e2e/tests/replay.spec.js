import { DIVE, expectAccessible, idleSpill, keepDive } from "../support/finished.js";
import { SIZES, expect, test } from "../support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a replay steps by button and key, scrubs, and plays to the end, with the log in step", async ({ page, table }) => {
  await page.goto(`./#/watch/${DIVE}?pace=instant`);
  await expect(table.root).toHaveAttribute("data-steps", "0");
  await expect(button(page, "Step back")).toBeDisabled();
  const latest = page.locator(".rail-log li").first();

  await button(page, "Step forward").click();
  await expect(latest).toContainText("starts");
  await page.keyboard.press("ArrowRight");
  await expect(latest).toContainText("rolled");
  await page.keyboard.press("ArrowLeft");
  await expect(latest).toContainText("starts");
  await expect(table.controls).toHaveCount(0);

  await page.keyboard.press("End");
  await expect(table.root).toHaveAttribute("data-phase", "over");
  await expect(button(page, "Play on from here")).toBeDisabled();
  const slider = page.getByRole("slider");
  await slider.fill(String(Number(await slider.getAttribute("max")) - 8));
  await expect(table.root).toHaveAttribute("data-phase", "busy");
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(page.locator(".result")).toBeVisible();
});

test("playing on starts an unseeded game in the chosen seats, and leaves the original alone", async ({ page, table }) => {
  await keepDive(table);
  const [original, length] = [page.url(), await table.steps()];
  await page.goto(`${original.replace("#/game/", "#/replay/")}?step=20`);
  await button(page, "Play on from here").click();
  for (const person of await button(page, "Person").all()) await person.click();
  await button(page, "Play on").click();
  await page.waitForURL(/#\/game\//);

  expect(page.url()).not.toBe(original);
  expect(await table.settled()).toBe("choice");
  expect(await table.steps()).toBe(20);
  await page.keyboard.press("m");
  await expect(page.getByRole("button", { name: "Bot", pressed: true })).toHaveCount(0);
  await expect(page.getByRole("dialog")).not.toContainText("seeded");
  await page.goto(original);
  await expect(table.root).toHaveAttribute("data-steps", String(length));
});

test("an embedded replay is reviewed and played on without touching the history", async ({ page, table }) => {
  await page.setViewportSize(SIZES.embed);
  await page.goto(`./#/watch/${DIVE}?embed=1&pace=instant&step=20`);
  const history = () => page.evaluate(() => [location.hash, window.history.length]);
  const before = await history();
  await button(page, "Review").click();
  await expect(page.locator(".review")).toHaveAttribute("data-rated", "true");
  await button(page, "Back to the game").click();
  await button(page, "Play on from here").click();
  await button(page, "Play on").click();
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  expect(await history()).toEqual(before);
});

test("a replay of The Spill asks nothing, even in a person's turn", async ({ page, table }) => {
  await idleSpill(table);
  const length = await table.steps();
  await page.setViewportSize(SIZES.phone);
  await page.goto(`${page.url().replace("#/game/", "#/replay/")}?step=${length - 1}`);
  await expect(table.question).toHaveText(/’s turn$/);
  await expect(table.controls).toHaveCount(0);
  await expect(button(page, "Play on from here")).toBeInViewport({ ratio: 1 });
  await button(page, "Step forward").click();
  await expect(page.locator(".result")).toContainText("The oil wins");
});
