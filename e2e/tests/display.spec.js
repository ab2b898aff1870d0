// The browser's own colours, and pieces that a small screen crowds.
import { keepDive } from "../support/finished.js";
import { newDive, newSpill } from "../support/records.js";
import { preferring } from "../support/table.js";
import { expect, test } from "../support/test.js";

const NAMES = ["Margaret", "Bo", "Cem", "Dee", "Eli", "Flo"];

test.use({ viewport: { width: 390, height: 664 }, contextOptions: { reducedMotion: "reduce" } });

async function begin(table, record) {
  await table.page.goto(`./#/continue/${record}/?pace=instant`);
  await table.settled();
}

test("automatic dark mode leaves the light theme alone", async ({ page, table }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await table.open("deep-sea?seats=human,human&seed=1&theme=light");
  const button = page.locator(".choice.go").first();
  const light = await button.screenshot();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await button.screenshot()).equals(light)).toBe(true);
});

test("a review's lines and bars take forced colours", async ({ page, table }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await keepDive(table);
  await table.choice("Review").click();
  await expect(page.locator(".gain").first()).toBeVisible({ timeout: 60_000 });
  const { ink, paper, line, marks } = await page.evaluate(() => {
    const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
    const marks = [style(".gain", "::after"), style(".histogram i", "::before"), style(".cursor")];
    return {
      ink: style(".page").color,
      paper: style(".page").backgroundColor,
      line: style(".plot polyline").stroke,
      marks: marks.map((mark) => mark.backgroundColor),
    };
  });
  expect(marks).not.toContain(paper);
  expect(line).toBe(ink);
});

test("a first name is whole at four seats", async ({ page, table }) => {
  await begin(table, newDive(NAMES.slice(0, 4), 1));
  const name = page.locator(".player .name").first();
  expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("at six seats a score is nearer its own badge than the next", async ({ page, table }) => {
  await begin(table, newDive(NAMES, 1));
  const [own, next] = await Promise.all([0, 1].map((seat) => page.locator(".player .badge").nth(seat).boundingBox()));
  const score = await page.locator(".score").first().evaluate((it) => {
    const digits = new Range();
    digits.selectNodeContents(it);
    return digits.getBoundingClientRect().toJSON();
  });
  expect(score.left - own.x - own.width).toBeLessThan(next.x - score.right);
});

test("ships on the rim are wholly in view", async ({ table }) => {
  await begin(table, newSpill(NAMES.slice(0, 4), 3));
  // Bo's ship is due east, and grows on Bo's turn.
  await table.playUntil(/^Bo, \d points/, preferring(/End turn/));
  expect(await table.cutOff(".ring .ship")).toEqual([]);
});
