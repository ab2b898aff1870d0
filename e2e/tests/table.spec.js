// What the games share: the home screen, addresses, seats, keys and the layout.
import { preferring } from "../support/table.js";
import { expect, SIZES, test } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

test("one click starts a game, and Continue returns to it", async ({ page, table }) => {
  await page.goto("./#/?pace=instant");
  await page.getByRole("button", { name: "Start the dive" }).click();
  await table.settled();
  await expect(page.locator(".player")).toHaveCount(3);
  await expect(page.locator(".player .mark.bot")).toHaveCount(2);
  await table.press("Roll");
  const [address, steps] = [page.url(), await table.steps()];

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  expect(page.url()).toBe(address);
});

test("the set-up is remembered, and a name stays text", async ({ page }) => {
  const name = `<img src=x onerror=1>"&'`;
  await page.goto("./#/?pace=instant");
  await page.getByLabel("Name of player 1").fill(name);
  await caughtUp(page);
  await page.getByLabel("Colour of Bo").selectOption("coral");
  await page.getByRole("button", { name: "Add a diver" }).click();
  await page.getByRole("switch", { name: /^Short game/ }).click();
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("switch", { name: /^First seat starts/ }).click();
  await page.reload();

  await expect(page.getByLabel("Name of player 1")).toHaveValue(name);
  await expect(page.getByLabel(`Colour of ${name}`)).toHaveValue("violet");
  await page.getByRole("button", { name: "Start the dive" }).click();
  await expect(page.locator(".player .name").first()).toHaveText(name);
  await expect(page.locator(".title")).toContainText("Dive 1 of 2");
  await expect(page.locator(".player")).toHaveCount(4);
});

test("an address starts a game and replaces itself, keeping its theme", async ({ page, table }) => {
  await table.open("Deep-Sea?SEATS=Human , human&theme=Dark");
  await expect(page).toHaveURL(/#\/game\/[0-9a-f]+$/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("./#/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});

test("a mistake in an address names the parameter and what it allows", async ({ page }) => {
  await page.goto("./#/play/deep-sea?air=30");
  await expect(page.locator("main [role=alert]")).toContainText("“air” cannot be “30”. It can be: 20, 25.");
});

test("a seat passes to a bot and back in mid-game", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  const asked = await page.locator(".player.active .name").textContent();
  await page.locator(".player.active").click();
  await page.getByRole("dialog").getByRole("button", { name: "Bot" }).click();
  await expect(table.question).not.toContainText(asked);
  await table.settled();
  await page.getByRole("dialog").getByRole("button", { name: "Person" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await table.playUntil(new RegExp(`^${asked},`), preferring());
});

test("the log tells what happened, and undo takes a choice back", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  const undo = page.getByRole("button", { name: "Undo" });
  await table.press("Roll");
  await expect(undo).toBeDisabled();
  await table.press("Take it");
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/starts/, /rolled/, /took a triangle/]);
  await page.keyboard.press("Escape");
  await undo.click();
  await expect(table.question).toContainText("take this treasure?");
  await expect(page.locator(".held .chip")).toHaveCount(0);
});

test("the screen stays awake while people share a device", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await table.open("deep-sea?seats=human,human");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("everything for a turn is in view at every size", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human,human,human,human&seed=1");
  await table.playUntil(/deeper or back/, preferring(/Take it/));
  for (const size of [...Object.values(SIZES), { width: 320, height: 568 }, { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    await expect.poll(() => table.cutOff(".tile, .player, .submarine"), `${size.width} wide`).toEqual([]);
  }
});
