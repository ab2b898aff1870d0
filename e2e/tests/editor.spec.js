// The Spill's position editor, and how either editor takes and gives a position.
import { expectAccessible } from "../support/finished.js";
import { expect, test } from "../support/sites.js";
import { preferring } from "../support/table.js";
import { SIZES } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const status = (page) => page.locator("footer [role=status]");

test("The Spill's editor says what is impossible, keeps its draft, and makes a puzzle", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto("./#/editor/spill?pace=instant");
  await expect(status(page)).toHaveText("This position is possible.");
  await button(page, "North 1, middle · dolphin").click();
  await button(page, "ray").click();
  await button(page, "North 1, outer · turtle").click();
  await expect(status(page)).toHaveText("This species has only 6. At sea or in the sick bay (ray): 7.");
  await expect(button(page, "Make a puzzle")).toBeDisabled();
  await expect(button(page, "Analyse")).toBeDisabled();

  await page.reload();
  await button(page, "Remove").click();
  await button(page, "North 1, outer · ray").click();
  await expect(page.getByRole("group", { name: "turtle" })).toContainText("Rescued1");
  await page.getByLabel("To play").selectOption("Turn 6: Bo");
  await caughtUp(page);
  await page.getByLabel("Points left").selectOption({ label: "2" });
  await expect(status(page)).toHaveText("This position is possible.");
  await expectAccessible(page);

  await button(page, "Make a puzzle").click();
  await page.goto(await page.getByRole("textbox", { name: "Link to the puzzle" }).inputValue());
  await expect(table.question).toHaveText("Bo, 2 points left");
  await table.press(/^End turn/);
  await table.choice("End turn anyway").click();
  await expect(page.locator(".rated > li")).toHaveCount(2);
});

test("an editor starts from the position at a table, and Undo brings the old draft back", async ({ page, table }) => {
  await page.goto("./#/editor/spill");
  await page.getByLabel("Dice removed").selectOption({ label: "9" });
  await table.open("spill?seed=3");
  await table.playUntil(/points left/, () => 0);
  await button(page, "Menu").click();
  await button(page, "Edit this position").click();
  await expect(page).toHaveURL(/#\/editor\/spill/);
  await page.getByLabel("Points left").selectOption({ label: "3" });
  await expect(page.getByRole("button", { name: /· Oil/ })).toHaveCount(8);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.getByLabel("Dice removed")).toHaveValue("9");
});

test("Deep Sea's editor takes a table's position on to the analysis board", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&seed=3");
  await table.playUntil(/take this/, () => 0);
  await button(page, "Menu").click();
  await button(page, "Edit this position").click();
  await page.getByLabel("Air, after").selectOption({ label: "14" });
  await page.reload();
  await button(page, "Analyse").click();
  await expect(page.locator("#question")).toHaveText(/take this/);
  await expect(page.getByLabel("Air", { exact: true })).toHaveValue("13");
});

test("a position of The Spill is played to its end, and reviewed", async ({ page, table }) => {
  await page.goto("./#/editor/spill?pace=instant");
  for (const sector of [1, 2, 3, 4, 5, 6]) await page.getByRole("button", { name: `East ${sector}, outer` }).click();
  await button(page, "Play from here").click();
  await table.play(preferring(/End turn anyway/, /End turn/));
  await page.goto(page.url().replace("/game/", "/review/"));
  await expect(page.locator(".review")).toHaveAttribute("data-rated", "true");
});

for (const [game, asked] of [["deep-sea", /take this treasure/], ["spill", /4 points left/]]) {
  test(`a position of ${game} is embedded straight from its editor`, async ({ page, blog }) => {
    await page.goto(`./#/editor/${game}`);
    await button(page, "Share").click();
    await button(page, "Embed").click();
    await expect(button(page, "This position")).toHaveAttribute("aria-pressed", "true");
    await page.goto(await blog(await page.locator("dialog .copy-field textarea").last().inputValue()));
    await expect(page.frameLocator("iframe").locator("#question")).toHaveText(asked);
  });
}
