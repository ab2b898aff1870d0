// Every language at both tables. Asking for a message that is missing is a console error.
import { atRandom } from "../support/table.js";
import { expect, SIZES, test } from "../support/test.js";

const BROWSERS = { "tr-TR": "tr", "zh-TW": "zh-Hant", "ja-JP": "ja", "fr-CA": "fr", "es-MX": "es" };

/** Controls and panels whose words run out of them. */
function overflowing(page) {
  const boxes = page.locator(".choice, .prompt, .bar, .player, .box, .setup, .segmented button, .card, .report");
  return boxes.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 2).map((box) => box.textContent));
}

for (const [locale, language] of Object.entries(BROWSERS)) {
  test.describe(() => {
    test.use({ locale, viewport: SIZES.phone });

    test(`a browser set to ${locale} gets ${language}, and it fits a phone`, async ({ page, table }) => {
      await page.goto("./");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(await overflowing(page)).toEqual([]);
      await page.locator(".pick").first().click();
      await expect(page.locator(".start")).not.toContainText("Start");
      expect(await overflowing(page)).toEqual([]);
      for (const game of ["deep-sea?seats=human,human,human&boost=1&seed=1", "spill?seed=1"]) {
        await page.goto("about:blank");
        await table.open(game);
        let taps = 0;
        await table.play(atRandom(1), async () => {
          expect([...(await table.cutOff()), ...(await overflowing(page))]).toEqual([]);
          return ++taps > 16;
        });
      }
    });
  });
}

test("the menu changes the language in mid-game, and it is remembered", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1&lang=fr");
  await table.controls.first().click();
  await table.settled();
  const [steps, french] = [await table.steps(), await page.locator(".rail-log li").first().textContent()];
  await page.keyboard.press("m");
  await page.locator(".language select").selectOption("en");
  await expect(table.question).toContainText("take this treasure?");
  await expect(page.locator(".rail-log li").first()).toContainText("rolled");
  expect(french).not.toContain("rolled");
  await page.reload();
  await expect(table.question).toContainText("take this treasure?");
  expect(await table.steps()).toBe(steps);
});
