// Deep Sea's odds and hints, as a player on a phone meets them.
import AxeBuilder from "@axe-core/playwright";
import { newDive } from "../support/records.js";
import { openShare } from "../support/sites.js";
import { preferring } from "../support/table.js";
import { SIZES, expect, test } from "../support/test.js";
import { drawn } from "../support/text.js";

const PHONE = { width: 390, height: 664 };
const DIVE = "deep-sea?seats=human,medium,medium&seed=3";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** The chance of getting home on each button, once it has come. */
async function figures(page) {
  await expect(page.locator(".odds b").first()).toHaveText(/\d/);
  return page.locator(".odds b").allTextContents();
}

async function askForHint(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.locator(".hint .orders")).toBeVisible();
}

test("a button, its hint and its puzzle give one figure, and the exact count is a tap away", async ({ page, table }) => {
  await table.open(DIVE);
  await table.playUntil(/deeper or back/, preferring(/Take/));
  const [deeper, back] = await figures(page);
  const quote = `getting home falls from ${back} to ${deeper}`;
  // The others have yet to load up, which the exact count leaves out.
  expect(parseInt(deeper)).toBeLessThan(90);

  await page.getByRole("button", { name: "Details" }).click();
  const sheet = page.getByRole("dialog", { name: "The odds" });
  await expect(sheet.getByRole("row", { name: "Dive deeper" }).getByRole("cell")).toHaveText([deeper, "100%"]);
  await expect(sheet).toContainText("The exact count assumes that the other divers stay where they are");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");

  await askForHint(page);
  await expect(page.locator(".hint p")).toContainText(quote);
  await expect(page.locator(".hint small")).toContainText("Chance to win the game");

  await page.setViewportSize(SIZES.desktop);
  const share = await openShare(page, "Puzzle");
  await page.goto(await share.getByRole("textbox", { name: "Link to the puzzle" }).inputValue());
  await table.choice("Turn back").click();
  await expect(page.locator(".rated > li")).toContainText([quote, `get home ${back} of the time`]);
});

test("the figures come from the worker, move nothing as they do, and stay for a hint", async ({ page, table }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => post.call(this, message, ...rest);
      return message?.name === "forecast" ? window.held.push(send) : send();
    };
  });
  await table.open("deep-sea?seats=human,human&seed=3");
  await table.playUntil(/take this/, () => 0);
  await page.locator(".player.active").click();
  await page.getByRole("switch", { name: /^Odds for/ }).click();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => window.held.length === 1);
  await expect(page.locator(".odds b")).toHaveText(["", ""]);
  const layout = () => boxes(page, ".board, .words, .choice, .odds");
  const waiting = await layout();

  await page.evaluate(() => window.held.pop()());
  const shown = await figures(page);
  expect(await layout()).toEqual(waiting);
  await askForHint(page);
  expect(await page.locator(".odds b").allTextContents()).toEqual(shown);
});

test("Boost's tile figures are explained, and its hint names a button", async ({ page, table }) => {
  await table.open(`${DIVE}&boost=1`);
  await expect(page.locator(".words p")).toContainText("how often some pair of your dice leads there");
  await page.getByRole("button", { name: "Details" }).click();
  await expect(page.getByRole("dialog")).toContainText("which is why they add up to more than 100%");
  await page.keyboard.press("Escape");

  for (const question of [/roll to dive/, /which two dice/, /take this/, /deeper or back/]) {
    await table.playUntil(question, preferring(/Take/));
    await askForHint(page);
    const order = await page.locator(".hint .orders").textContent();
    await expect(page.locator(".choice:has(.advised)")).toContainText(order);
  }
});

test("each tile has its depth beside it", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=3");
  await expect(page.locator(".depths text")).toHaveText(Array.from({ length: 32 }, (_, at) => `${at + 1}`));
  const tiles = await boxes(page, ".tile");
  const apart = (a, b) => Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom);
  const nearest = (numeral) => tiles.indexOf(tiles.toSorted((a, b) => apart(a, numeral) - apart(b, numeral))[0]);
  expect((await boxes(page, ".depths text")).map(nearest)).toEqual([...tiles.keys()]);
});

test("a hint covers no tile, diver, player or button, at any size", async ({ page, table }) => {
  await table.open(DIVE);
  await table.playUntil(/deeper or back/, preferring(/Take/));
  await askForHint(page);
  for (const size of [PHONE, { width: 320, height: 568 }, { width: 844, height: 390 }, ...Object.values(SIZES)]) {
    await page.setViewportSize(size);
    await drawn(page);
    const [hint] = await boxes(page, ".hint");
    const [words] = await boxes(page, ".hint > div");
    const above = await boxes(page, ".tile, .submarine, .tag, .player");
    expect(above.filter((it) => it.bottom > hint.top + 1), `${size.width} wide`).toEqual([]);
    expect((await boxes(page, ".choice")).filter((it) => it.top < words.bottom)).toEqual([]);
    expect(await table.cutOff(".hint")).toEqual([]);
  }
});

test("the set-up remembers the Coach switch", async ({ page }) => {
  await page.setViewportSize(SIZES.desktop);
  await page.goto("./");
  const coach = page.getByRole("switch", { name: /^Coach/ });
  await coach.uncheck();
  await page.reload();
  await expect(coach).not.toBeChecked();
  await page.getByRole("button", { name: "Start the dive" }).click();
  await expect(page.locator("[data-phase=choice] .reach").first()).toBeVisible();
  await expect(page.locator(".tag.chance")).toHaveCount(0);
});

for (const seats of [4, 6]) {
  test(`at ${seats} seats Margaret is whole, and each score is by its own badge`, async ({ page, table }) => {
    await page.goto(`./#/continue/${newDive(["Margaret", "Bo", "Cy", "Dee", "Eli", "Fay"].slice(0, seats), 1)}/`);
    await table.settled();
    expect(await page.locator(".player .name").first().evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    const [badges, scores] = [await boxes(page, ".player .badge"), await boxes(page, ".player .score")];
    for (const [seat, next] of badges.slice(1).entries()) {
      expect(scores[seat].left - badges[seat].right).toBeLessThan(next.left - scores[seat].right);
    }
  });
}
