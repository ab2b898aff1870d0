// What a person typed, chose or reached outlasts a closed sheet and a reload.
import { DIVE } from "../support/finished.js";
import { advance, expect, openShare, test } from "../support/sites.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a puzzle's texts are in a copy made at once, and outlast the dialog", async ({ page, table }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await table.open("deep-sea?seats=human,human&seed=1");
  await table.press("Roll");
  let dialog = await openShare(page, "Puzzle");
  await dialog.getByLabel("Your question").fill("Well?");
  for (const [comment, action] of [["Bait", "Copy link"], ["Trap", "Copy HTML"]]) {
    // In one task, as on a device too busy to draw between the last letter and the tap.
    const copy = await button(dialog, action).elementHandle();
    await dialog.getByLabel("Your comment").evaluate((field, [text, copy]) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      copy.click();
    }, [comment, copy]);
    await expect.poll(() => page.evaluate(() => window.copied)).toContain(`comment=${comment}`);
  }
  await button(dialog, "Link").click();
  await button(dialog, "Puzzle").click();
  await expect(dialog.getByLabel("Your question")).toHaveValue("Well?");
  await page.reload();
  dialog = await openShare(page, "Puzzle");
  await expect(dialog.getByLabel("Your comment")).toHaveValue("Trap");
});

test("a replay keeps its place through a reload and its review", async ({ page, table }) => {
  await page.goto(`./#/watch/${DIVE}?pace=instant&step=20`);
  await button(page, "Step forward").click();
  await expect(table.root).not.toHaveAttribute("data-steps", "20");
  const steps = String(await table.steps());
  await page.reload();
  for (let look = 0; look < 2; look += 1) {
    await expect(table.root).toHaveAttribute("data-steps", steps);
    await button(page, "Review").click();
    await button(page, "Back to the game").click();
  }
  await expect(table.root).toHaveAttribute("data-steps", steps);
});

test("a tutorial keeps its lesson through a reload, also one opened from a game", async ({ page, table }) => {
  const lesson = page.locator(".lesson small");
  await table.open("deep-sea?seats=human,human&seed=1");
  await button(page, "Learn").click();
  for (const number of [2, 3, 4]) {
    await page.locator(".prompt .go").click();
    await expect(lesson).toContainText(`Lesson ${number} of`);
  }
  await page.reload();
  await expect(lesson).toContainText("Lesson 4 of");
  await page.getByRole("button", { name: /^Skip/ }).click();
  await expect(lesson).toHaveCount(0);
  await page.reload();
  await table.settled();
  await expect(lesson).toHaveCount(0);
});

test("Swim on outlasts a reload", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  await table.choice("Swim on").click();
  await page.locator(".target").last().click();
  await table.settled();
  const other = (await table.question.textContent()).split(",")[0];
  await page.reload();
  await table.settled();
  await table.press("Roll");
  await table.press("Leave it");
  await expect(table.question).toContainText(other);
});

test("Start afresh in the editor can be undone", async ({ page }) => {
  await page.goto("./#/editor");
  const air = page.getByRole("combobox", { name: /^Air/ });
  await air.selectOption("14");
  await button(page, "Start afresh").click();
  await expect(air).toHaveValue("25");
  await button(page, "Undo").click({ timeout: 20_000 });
  await expect(air).toHaveValue("14");
});

test("a choice is taken back past the bots and a reload, and the same dice fall again", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,hard,hard");
  await table.playUntil(/take this/, () => 0);
  await table.press("Take it");
  const asked = await table.steps();
  const roll = async (way) => {
    await table.press(way);
    await page.keyboard.press("l");
    await expect(page.getByRole("dialog")).toContainText("rolled");
    const lines = await page.locator("dialog .log li").allTextContents();
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
    return lines.flatMap((line) => line.match(/Ana rolled \d/) ?? []).at(1);
  };
  await table.choice("Dive deeper").waitFor();
  const first = await roll("Dive deeper");
  expect(first).toMatch(/rolled/);
  await page.reload();
  await advance(table, 0);
  await button(page, "Undo").click({ timeout: 20_000 });
  await expect(table.root).toHaveAttribute("data-steps", String(asked));
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await advance(table, 0);
  expect(await roll("Dive deeper")).toBe(first);
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog")).toContainText("One choice was taken back");
});
