// Games whose chance is entered by hand: whole games and their taps, slips, keys, and the mark.
import { audit } from "../support/access.js";
import { expectLegible, STILL_PHONE } from "../support/legible.js";
import { button, importPack, SMALL } from "../support/packs.js";
import { at, press, shown } from "../support/screens.js";
import { downloaded, expect, importFile, test } from "../support/sites.js";
import { Crew } from "../support/spill.js";
import { atRandom, preferring } from "../support/table.js";

const PHONE = { width: 390, height: 664 };
const QUADRANTS = ["North", "East", "South", "West"];
const HOMEWARD = preferring(/Turn back/, /Take it/, /Keep/, /1\+2/);

const mark = (page, within) => page.locator(within).getByText("Entered by hand");
const offered = (page) => page.locator(".pad-key:enabled .label");
const asks = async (table, question) => question.test(await table.question.textContent());

async function enter(table, name) {
  await button(table.page.locator(".pad"), name).click();
  return table.settled();
}

async function review(page, table) {
  await table.choice("Review").click();
  await expect(page.locator(".review[data-rated=true]")).toBeVisible({ timeout: 60_000 });
  await expect(mark(page, ".review header")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Were the dice fair?" })).toBeVisible();
}

test("a whole game of Deep Sea is entered in at most three taps a turn, and marked wherever it is shown", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#/?pace=instant");
  await page.locator(".box .pick").first().click();
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("switch", { name: "Our own dice" }).click();
  await expect(button(page, "Play online")).toHaveCount(0);
  await button(page, "Start with our own dice").click();
  await enter(table, "Ana");
  await expect(mark(page, ".bar")).toBeVisible();

  // A turn begins with its heading, where that is a choice, and else with its roll.
  const [turns, dice] = [[], atRandom(1)];
  let last = "";
  await table.play(async (labels) => {
    const question = await table.question.textContent();
    const isRoll = /roll/i.test(question);
    if (/deeper or back/.test(question) || (isRoll && !/deeper or back/.test(last))) turns.push(0);
    if (!/worth|is over|sinks/.test(question)) turns[turns.length - 1] += 1;
    last = question;
    return isRoll || /worth/.test(question) ? dice(labels) : HOMEWARD(labels);
  });
  console.log(`Deep Sea: ${turns.reduce((sum, taps) => sum + taps)} taps in ${turns.length} turns`);
  expect(Math.max(...turns)).toBe(3);
  await review(page, table);

  await page.getByRole("link", { name: "Replay" }).click();
  await expect(mark(page, ".bar")).toBeVisible();
  await page.keyboard.press("m");
  await button(page.getByRole("dialog"), "Share").click();
  await expect(mark(page, "dialog")).toBeVisible();
  await page.goto(await page.locator("dialog .copy-field textarea").first().inputValue());
  await expect(page.getByRole("dialog")).toContainText(/Finished\s*Entered by hand/i);
  await page.goto("./#/record");
  await expect(page.getByText("Entered by hand: 1.")).toBeVisible();
  await expect(page.getByText("with hints", { exact: true })).toHaveCount(0);
  await page.goto("./#/saved");
  const file = await downloaded(page, button(page, "Export all"));
  expect(JSON.parse(String(file)).games).toMatchObject([{ byHand: true, seed: null, hintsUsed: false }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, file);
  await expect(mark(page, ".saved-game")).toBeVisible();
});

test("a whole game of The Spill is entered in one or two taps a die, with bots that say what to move", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  await table.open("spill?seats=human,bot,human,human&difficulty=hard&dice=real");
  const [dice, fallen, told] = [atRandom(2), [], new Set()];
  let taps = 0;
  while ((await table.settled()) === "choice") {
    for (const line of await page.locator(".errands li > :last-child").allTextContents()) told.add(line);
    if (await asks(table, /die fall/)) {
      // Dice are read off one quadrant after another.
      const tab = button(page.locator(".pad"), QUADRANTS[(fallen.length >> 1) % QUADRANTS.length]);
      if ((await tab.getAttribute("aria-pressed")) === "false") await tab.click().then(() => (taps += 1));
      const labels = await offered(page).allTextContents();
      fallen.push(labels[dice(labels)]);
      await enter(table, fallen.at(-1));
      taps += 1;
    } else {
      await table.controls.nth(preferring(/End turn anyway/, /End turn/)(await table.controls.allTextContents())).click();
    }
  }
  console.log(`The Spill: ${taps} taps for ${fallen.length} dice`);
  const log = await new Crew(table).log();
  const landed = log.map((line) => line.match(/^Oil lands in (.+)\.|^(.+) is full|bound for (.+)\./)).filter(Boolean);
  expect(landed.map((found) => found.slice(1).join(""))).toEqual(fallen);
  const botsMoves = log.filter((line) => line.startsWith("Bo "));
  expect(botsMoves.length).toBeGreaterThan(5);
  expect(botsMoves.filter((line) => !told.has(line))).toEqual([]);
  await review(page, table);
});

test("a bot's moves are spelled out, and slips are undone after a reload without counting as help", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await table.open("deep-sea?seats=human,medium&dice=real");
  await enter(table, "Ana");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await enter(table, "1+2");
  await table.press("Take it");
  await expect(table.question).toHaveText("Roll for Bo");
  await enter(table, "2+2");
  await expect(page.locator(".errands li").first()).toContainText("Move Bo down 4, to depth 5.");

  await page.getByRole("link", { name: "Home" }).click();
  await expect(mark(page, ".resume")).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Continue" }).click();
  for (const question of ["Roll for Bo", /take this treasure/, /what did you roll/]) {
    await button(page, "Undo").click();
    await expect(table.question).toHaveText(question);
  }
  await enter(table, "3+3");
  expect(await page.locator(".rail-log li > :last-child").allTextContents()).toEqual(["Ana rolled 6, to depth 6", "Dive 1: Ana starts"]);
  await page.goto("./#/saved");
  expect(JSON.parse(String(await downloaded(page, button(page, "Export all")))).games[0].hintsUsed).toBe(false);
});

test("odds and hints work with real dice, and a chip's value is offered only while one is left", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,medium&dice=real");
  await enter(table, "Ana");
  await enter(table, "1+1");
  await table.press("Take it");
  await enter(table, "3+3");
  await expect(table.choice("Turn back")).toContainText("%");
  await button(page, "Hint").click();
  await expect(page.locator(".hint .orders")).toBeVisible();
  await table.press("Turn back");
  await expect(page.locator(".words p")).toContainText(/\d+% chance of getting home/);

  await table.open("deep-sea?seats=human,human,human&dice=real");
  await table.playUntil(/worth/, HOMEWARD);
  await enter(table, "3 points");
  await enter(table, "3 points");
  await expect(offered(page)).toHaveText(["0 points", "1 point", "2 points"]);
});

test("The Spill's dice are entered by keyboard, or with one click on the ring", async ({ page, table }) => {
  await table.open("spill?dice=real");
  while (!(await asks(table, /die fall/))) {
    await expect(page.locator(":is(.pad-key, .offer):focus")).toBeVisible();
    await page.keyboard.press("Enter");
    await table.settled();
  }
  await table.playUntil(/points left/, preferring());
  await new Crew(table).endTurn();
  for (const key of ["ArrowLeft", "5", "0", "3"]) {
    await page.keyboard.press(key);
    await table.settled();
  }
  await new Crew(table).sector("South 2").click();
  await table.settled();
  expect((await new Crew(table).log()).join("\n")).toMatch(/lands in West 5[^]*Fog[^]*lands in South 2/);
});

test("either editor's position is played on with real dice", async ({ page, table }) => {
  for (const [game, question] of [["deep-sea", /roll/i], ["spill", /die fall/]]) {
    await page.goto(`./#/editor/${game}?pace=instant`);
    await page.getByRole("switch", { name: "Our own dice" }).click();
    await page.locator(".editor footer .quiet").click();
    await table.playUntil(question, preferring(/End turn anyway/, /End turn/));
    await expect(offered(page)).toHaveCount(6);
  }
});

test("each of an owner's forty cards is at most two taps away, and namesakes are told apart", async ({ page, table }) => {
  const card = (name, amount) => ({ name, lines: [{ cubes: 1, power: "points", amount }] });
  const tools = Array.from({ length: 38 }, (_, place) => card(`Tool ${place + 10}`, 1));
  await importPack(page, { ...SMALL, resourceCards: [card("Net", 1), card("Net", 2), ...tools] });
  await button(page, "Play").click();
  await button(page, "Full set-up").click();
  await page.getByRole("switch", { name: "Our own dice" }).click();
  await button(page, "Start with our own dice").click();
  await table.playUntil(/first card/, preferring());
  const labels = new Set();
  for (const tab of await page.locator(".pad .segmented button").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-pressed", "true");
    for (const label of await offered(page).allTextContents()) labels.add(label);
  }
  expect(labels.size).toBe(40);
  await enter(table, "Tool 47");
  await expect(table.question).toHaveText("And the second?");
  await expect(button(page, "Tool 47")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(STILL_PHONE);

  test("every pad is legible and accessible", async ({ page, table }) => {
    test.slow();
    const until = (question, pick) => () => table.playUntil(question, pick);
    const PAD = [shown(".pad-key")];
    const tab = (place) => [...PAD, press(`.pad .segmented > :${place}-child`)];
    await expectLegible(table, [
      [[at("play/deep-sea?seats=human,easy,human&boost=1&dice=real&pace=instant"), until(/Roll for/, HOMEWARD), until(/what did you roll/, HOMEWARD)], { "a roll": PAD }],
      [[at("play/deep-sea?seats=human,human&dice=real&pace=instant"), until(/worth/, HOMEWARD)], { "a chip's value": PAD }],
      [[at("play/spill?seats=bot,human,bot,bot&dice=real&pace=instant"), until(/first card/, preferring())], { "a card": PAD }],
      [[until(/die fall/, preferring()), () => table.play(preferring(), async () => (await page.locator(".errands li").count()) > 1)], {
        "a die": tab("first"),
        "the weather": tab("last"),
      }],
    ], (view) => audit(page, view));
  });
});
