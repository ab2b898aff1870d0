// Every screen and dialog, through axe and at the extremes. Games are ended by keyboard alone.
import { audit, auditDialog, playByKeys } from "../support/access.js";
import { tour, TOURS } from "../support/screens.js";
import { preferring } from "../support/table.js";
import { expect, test } from "../support/test.js";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });
// axe takes about a second a screen, and there are many.
test.slow();

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the home screen, and the pages that explain a problem", async ({ page }) => {
  await page.goto("./#/");
  await page.getByText("More", { exact: true }).click();
  await audit(page, "home");
  await auditDialog(page, button(page, "Menu"), "the home menu");
  await button(page, "New game").last().click();
  await audit(page, "The Spill's quick start");
  await button(page, "Full set-up").click();
  await audit(page, "The Spill's set-up");
  await page.goto("./#/play/deep-sea?air=30");
  await expect(page.locator("main [role=alert]")).toBeVisible();
  await audit(page, "a mistake");
});

test("Deep Sea's table and its dialogs", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&seed=1");
  await table.playUntil(/deeper or back/, preferring(/Take it/));
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("%");
  await audit(page, "a question, with a hint and the offer to learn");
  await auditDialog(page, button(page, "Menu"), "the menu");
  await auditDialog(page, button(page, "Log").first(), "the log");
  await auditDialog(page, page.locator(".player").first(), "a diver");
  await page.keyboard.press("?");
  await audit(page, "the shortcuts");
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  for (const way of ["Link", "Embed", "Picture"]) {
    await button(page, way).click();
    await audit(page, `sharing: ${way}`);
  }
  await page.keyboard.press("Escape");
  await table.playUntil(/is over/, preferring(/Turn back/, /Leave/));
  await button(page, "Rules").click();
  await audit(page, "a dive's summary, and the rules");
});

test("an embed that cannot save, while a tile is being picked", async ({ page, table }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await table.open("deep-sea?seats=human,human&seed=1&embed=1");
  await table.press("Swim on");
  await expect(page.locator(".not-kept")).toBeVisible();
  await audit(page, "an unsaved embed");
});

test("The Spill's table and its dialogs", async ({ page, table }) => {
  await table.open("spill?seed=3");
  await audit(page, "keeping a card");
  await table.playUntil(/points left/, preferring());
  await audit(page, "a turn");
  await auditDialog(page, page.locator(".member").first(), "a specialist");
  await auditDialog(page, button(page, "More about winning"), "the goals");
  await auditDialog(page, button(page, "More about the dangers"), "the dangers");
  await auditDialog(page, page.locator(".card").first(), "the cards");
  await page.goto("./#/learn/spill");
  await expect(page.locator(".lesson small")).toBeAttached();
  await audit(page, "a lesson");
  await button(page, "Rules").click();
  await audit(page, "the rules");
});

test("the position editor and a puzzle", async ({ page, table }) => {
  await page.goto("./#/editor");
  await expect(button(page, "Make a puzzle")).toBeVisible();
  await audit(page, "the editor");
  await table.open("deep-sea?seats=human,easy&seed=3");
  await table.playUntil(/take this/, preferring());
  await button(page, "Share").click();
  await button(page, "Puzzle").click();
  await audit(page, "sharing: Puzzle");
  await page.goto(await page.getByRole("textbox", { name: "Link to the puzzle" }).inputValue());
  await expect(page.locator(".puzzle")).toBeVisible();
  await audit(page, "a puzzle");
  await table.choice("Take it").click();
  await expect(page.getByRole("dialog")).toContainText("% to win");
  await audit(page, "a puzzle's answer");
});

test("a writer's figures", async ({ page, table }) => {
  await tour(table, TOURS["a writer's figures"], ["en"], (view) => audit(page, view));
});

async function auditReview(page) {
  await audit(page, "the result");
  await page.locator(".prompt").getByRole("button", { name: "Review" }).click();
  await expect(page.getByText("Were the dice fair?")).toBeVisible({ timeout: 120_000 });
  await audit(page, "the review");
}

test("Deep Sea by keyboard from the home screen, and the screens that follow a game", async ({ page }) => {
  await page.goto("./#/?pace=instant");
  for (const control of [page.getByRole("switch", { name: /^Short game/ }), button(page, "Start the dive")]) {
    while (!(await control.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await playByKeys(page, [/Turn back/]);
  await expect(page.locator(".prompt .go").first()).toBeFocused();
  const game = page.url();
  await button(page, "Share").first().click();
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.keyboard.press("Escape");
  await auditReview(page);

  await page.goto(game.replace("/game/", "/replay/") + "?step=9");
  await expect(page.getByRole("slider")).toBeVisible();
  await audit(page, "the replay");
  await auditDialog(page, button(page, "Play on from here"), "playing on");
  for (const [address, heading] of [["./#/saved", "Saved games"], ["./#/record", "Your record"], [link, "A shared game"]]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await audit(page, heading);
  }
});

test("The Spill by keyboard, and its review", async ({ page, table }) => {
  await table.open("spill?seed=3&difficulty=hard");
  await playByKeys(page, [/Rescue/, /End turn/]);
  await expect(page.locator(".result")).toContainText("The oil wins");
  await auditReview(page);
});
