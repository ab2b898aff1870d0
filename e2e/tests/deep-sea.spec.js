// Whole games of Deep Sea Adventure, played by clicking.
import { atRandom, preferring } from "../support/table.js";
import { expect, SIZES, test } from "../support/test.js";

const careful = preferring(/Turn back/, /Take it/, /Keep it/);
const greedy = preferring(/Take it/, /Dive deeper/, /Keep/);

/** The result table's rows as numbers: each dive, then the total. */
function scores(page) {
  return page
    .locator(".result tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))));
}

async function expectResult(page, { divers, dives }) {
  const rows = await scores(page);
  expect(rows.map((row) => row.length)).toEqual(Array(divers).fill(dives + 1));
  const totals = rows.map((row) => row.pop());
  expect(totals).toEqual(rows.map((row) => row.reduce((sum, points) => sum + points)));
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  await expect(page.locator(".result h2")).toContainText(`with ${totals[0]}`);
}

test("two people play to the result, and a rematch has fresh dice", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  await table.play(careful);
  await expectResult(page, { divers: 2, dives: 3 });

  const finished = page.url();
  await table.choice("Rematch").click();
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  expect(page.url()).not.toBe(finished);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toContainText("Pace");
  await expect(page.getByRole("dialog")).not.toContainText("seeded");
});

test("a chip that is taken flies to the hand", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1&pace=fast");
  await table.press("Roll");
  await page.evaluate(() => addEventListener("animationstart", ({ target }) => (window.hasFlown ||= target.matches(".flight"))));
  await table.press("Take it");
  expect(await page.evaluate(() => window.hasFlown)).toBe(true);
});

test("six divers on a phone, with nothing out of view", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await table.open("deep-sea?seats=human,easy,medium,easy,medium,hard&seed=2");
  await table.play(atRandom(2), async () => {
    expect(await table.cutOff()).toEqual([]);
  });
  await expectResult(page, { divers: 6, dives: 3 });
});

test("Boost with every other variant, in an embed's size", async ({ page, table }) => {
  await page.setViewportSize(SIZES.embed);
  await table.open("deep-sea?seats=human,medium&boost=1&dives=2&air=20&house=free-turn,deepest-sinks&seed=3");
  const questions = new Set();
  await table.play(atRandom(3), async () => {
    questions.add(await table.question.textContent());
    expect(await table.cutOff()).toEqual([]);
  });
  expect(questions).toContain("Your turn, which two dice?");
  await expectResult(page, { divers: 2, dives: 2 });
});

test("a reload at every step of a dive changes nothing", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&air=20&seed=4");
  // The tutorial is offered once, so it alone does not come back.
  await page.locator(".offer-to-learn .is-close").click();
  const look = async () => [await table.steps(), await table.root.innerText()];
  await table.play(greedy, async () => {
    await expect(page.locator(".tab.odds:not([aria-label])")).toHaveCount(0);
    const before = await look();
    await page.reload();
    await table.settled();
    await expect.poll(look).toEqual(before);
    return /Dive 2 of 3/.test(await page.locator(".title").textContent());
  });
  await expect(page.locator(".title")).toContainText("Dive 2 of 3");
});

test("lost chips sink in the order that their owner picks", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=5");
  await table.playUntil(/sinks next/, greedy);
  const asked = await table.steps();
  await table.choice("Sink").last().click();
  await table.settled();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(table.root).toHaveAttribute("data-steps", String(asked));
  await table.playUntil(/Dive 1 is over/, preferring(/All, as taken/));
  await expect(page.locator(".report")).toContainText("The air ran out");
  await expect(page.locator(".stack-count").first()).toHaveText("×3");
});

test("Swim on passes and rolls down to the tile that was picked", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=6");
  for (const depth of [14, 20]) {
    await table.press("Swim on");
    await page.getByRole("button", { name: `Depth ${depth}:` }).click();
    await table.settled();
  }
  await expect(table.question).toContainText("take this treasure?");
  const depth = await page.locator(".player.active .long").textContent();
  expect(Number(depth.match(/\d+/))).toBeGreaterThanOrEqual(14);
});

test("the last turn is announced", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&air=20&seed=7");
  await table.play(greedy, () => page.locator(".banner.last-turn").isVisible());
  await expect(page.locator(".banner")).toContainText("last turn");
  await expect(page.locator(".submarine .air")).toHaveText("0");
});

test("with only bots in the water, one tap skips to the summary", async ({ page, table }) => {
  await page.goto("./#/play/deep-sea?seats=easy,medium&pace=slow&seed=8");
  await table.press("Skip to the end of the dive");
  await expect(table.question).toHaveText("Dive 1 is over");
});
