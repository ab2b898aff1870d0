// Shortcuts on any keyboard, and the ways out of a sheet.
import { DIVE } from "../support/finished.js";
import { advance, expect, openShare, test } from "../support/sites.js";
import { keepYewBusy } from "../support/yew.js";

const GAME = "deep-sea?seats=human,human&seed=1";

/** Presses a key as a layout other than the browser's own would send it. */
function press(page, key, code) {
  return page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), {
    key,
    code,
    bubbles: true,
  });
}

test("shortcuts work on a Russian and on a French keyboard", async ({ page, table }) => {
  await table.open(GAME);
  await press(page, "&", "Digit1");
  await expect(table.question).toContainText("take this treasure?");
  await press(page, "д", "KeyL");
  await expect(page.getByRole("dialog", { name: "Log" })).toBeVisible();
});

test("a panel's key works from inside a dialog, and a choice's does not", async ({ page, table }) => {
  await table.open(GAME);
  const steps = await table.steps();
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog", { name: "Log" })).toBeVisible();
  await page.keyboard.press("1");
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect([await table.settled(), await table.steps()]).toEqual(["choice", steps]);
});

test("a replay's keys work from its slider, and step on while they are held", async ({ page, table }) => {
  await page.goto(`./#/watch/${DIVE}?pace=instant`);
  await expect(table.root).toHaveAttribute("data-steps", "0");
  for (let held = 1; held <= 3; held += 1) {
    await page.keyboard.down("ArrowRight");
    await expect(page.getByRole("slider")).toHaveValue(String(held));
  }
  await page.keyboard.up("ArrowRight");
  await page.getByRole("slider").press("l");
  await expect(page.getByRole("dialog", { name: "Log" })).toBeVisible();
});

test("on a busy machine, a key works as soon as its screen is there", async ({ page }) => {
  await page.addInitScript(keepYewBusy);
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".transport")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`./#/watch/${DIVE}?pace=instant`);
  await expect(page.getByRole("slider")).toHaveValue("1");
});

test("a sheet that is opened in the moment that another closes is shown", async ({ page, table }) => {
  await table.open(GAME);
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog", { name: "Log" })).toBeVisible();
  await page.evaluate(() => {
    const dialog = document.querySelector("dialog");
    // The browser's own event comes in a task of its own, and would be drawn before the click.
    dialog.addEventListener("close", (event) => event.isTrusted && event.stopImmediatePropagation(), true);
    dialog.close();
    dialog.dispatchEvent(new Event("close"));
    document.querySelector(".bar .is-menu").click();
  });
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("single-key shortcuts can be turned off", async ({ page, table }) => {
  await table.open(GAME);
  await page.keyboard.press("?");
  await page.getByRole("switch", { name: "Single-key shortcuts" }).click();
  await page.reload();
  const steps = await advance(table, 0);
  await page.keyboard.press("1");
  await page.keyboard.press("l");
  expect([await table.settled(), await table.steps()]).toEqual(["choice", steps]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Escape closes a hint and the choice of a tile", async ({ page, table }) => {
  await table.open(GAME);
  await table.choice("Swim on").click();
  await expect(table.choice("Cancel")).toBeVisible();
  await page.keyboard.press("Escape");
  await table.press("Roll");
  await page.keyboard.press("h");
  await expect(page.locator(".hint")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("Back closes a sheet, and leaves the game in one press once it is closed", async ({ page, table }) => {
  await page.goto("./#/saved");
  await table.open(GAME);
  const back = () => page.evaluate(() => history.back());
  await openShare(page);
  await back();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/#\/game\//);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await back();
  await expect(page).toHaveURL(/#\/saved$/);
});

test("a sheet closes on a click beside it, and not on a drag that ends there", async ({ page, table }) => {
  await table.open(GAME);
  const dialog = await openShare(page);
  await dialog.getByRole("heading").first().hover();
  await page.mouse.down();
  await page.mouse.move(4, 4);
  await page.mouse.up();
  await dialog.getByRole("button", { name: "Picture" }).click({ timeout: 20_000 });
  await page.mouse.click(4, 4);
  await expect(dialog).toHaveCount(0);
});
