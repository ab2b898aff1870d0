// The front door, and what a result offers.
import { keepDive } from "../support/finished.js";
import { expect, SIZES, test } from "../support/test.js";

const PHONE = { width: 390, height: 664 };
const newGame = (page) => page.getByRole("button", { name: "New game" });

test("on a phone the home screen says what is here, and either game is two taps away", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  for (const place of [0, 1]) {
    await page.goto("./#/?pace=instant");
    await expect(page.getByText(/Two dice games.*bots.*coach/)).toBeInViewport({ ratio: 1 });
    await expect(newGame(page).nth(place)).toBeInViewport({ ratio: 1 });
    await newGame(page).nth(place).click();
    await expect(page.locator(".start")).toBeInViewport({ ratio: 1 });
    await page.locator(".start").click();
    expect(await table.settled()).toBe("choice");
  }
});

test("the order is to continue, to play, and then the rest, with Embed in small print", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  await table.open("deep-sea?seats=human,human");
  await page.goto("./#/");
  const named = (name) => page.getByRole("link", { name });
  const parts = [named("Continue"), newGame(page).last(), named("Saved games"), page.getByText("Embed The Spill")];
  const tops = [];
  for (const part of parts) tops.push((await part.boundingBox()).y);
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  await parts.at(-1).click();
  await expect(page.getByRole("dialog").getByRole("textbox").last()).toHaveValue(/#\/play\/spill/);
});

test("where the form stands beside the boxes, only the other game has a New game button", async ({ page }) => {
  await page.setViewportSize(SIZES.desktop);
  await page.goto("./#/");
  for (const form of ["Who is on call?", "Who is diving?"]) {
    await expect(page.locator(".start")).toBeVisible();
    await expect(newGame(page)).toHaveCount(1);
    await newGame(page).press("Enter");
    await expect(page.getByRole("heading", { name: form })).toBeVisible();
    await expect(page.locator(".setup")).toBeFocused();
  }
});

test("a win offers sharing and a harder table, in three buttons", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  await keepDive(table);
  await expect(page.locator(".choice")).toHaveText([/Go harder\s*Medium bots/, "Rematch", "Review"]);
  expect(await table.cutOff()).toEqual([]);
  await table.choice("Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/#\//);
  await page.keyboard.press("Escape");

  await table.choice("Go harder").click();
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByLabel(/^Strength of/)).toHaveCount(3);
  const strengths = await page.getByLabel(/^Strength of/).evaluateAll((lists) => lists.map((list) => list.value));
  expect(strengths.toSorted()).toEqual(["hard", "medium", "medium"]);
});
