import { Crew } from "../support/spill.js";
import { atRandom, preferring } from "../support/table.js";
import { SIZES, expect, test } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

const TEAM = "specialists=vet,hazmat,captain,biologist";

/** Starts a game of four people, and keeps the first card that each is dealt. */
async function begin(table, address = `seed=3&${TEAM}`) {
  await table.open(`spill?${address}`);
  await table.playUntil(/points left/, () => 0);
  return new Crew(table);
}

const here = (page) => page.locator(".ring .wedge[tabindex='0']");

async function expectFit(page) {
  const cutOff = await page.evaluate(() =>
    [...document.querySelectorAll(".table button, .table a")]
      .filter((control) => control.checkVisibility() && !control.matches(".wedge, .sail"))
      .filter((control) => {
        const { top, left, right, bottom } = control.getBoundingClientRect();
        const isOutside = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
        return isOutside || (control.matches(".choice") && control.scrollWidth > control.clientWidth);
      })
      .map((control) => control.textContent || control.ariaLabel),
  );
  expect(cutOff).toEqual([]);
}

test("quick start is at the first turn in one click", async ({ page, table }) => {
  await page.goto("./#/?pace=instant");
  await page.locator(".box", { hasText: "The Spill" }).getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Quick start" }).click();
  await table.settled();
  await expect(table.question).toHaveText("Your turn, 4 points left");
  await expect(page.locator(".crew .mark.bot")).toHaveCount(3);
  await expect(page.locator(".team button.card")).toHaveCount(4);
});

test("the full set-up reaches the table", async ({ page, table }) => {
  await page.goto("./#/?pace=instant");
  await page.locator(".box", { hasText: "The Spill" }).getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Full set-up" }).click();
  await expect(page.getByText(/are Tidetable’s own/)).toBeVisible();
  await page.getByLabel("Specialist of player 1").selectOption("Captain");
  await caughtUp(page);
  await page.getByLabel("Starting quadrant of player 1").selectOption("South");
  await caughtUp(page);
  await page.getByRole("combobox", { name: "Win card" }).selectOption("The Ark (level 3)");
  await page.getByRole("button", { name: "Set sail" }).click();
  await table.playUntil(/points left/, () => 0);
  await expect(page.locator(".crew .role")).toHaveText(["Captain", "Hazmat", "Vet", "Meteorologist"]);
  await expect(page.locator(".stakes .to-win")).toContainText("The Ark");
  await expect(here(page)).toHaveAccessibleName(/^South \d:.*The Captain’s ship/);
});

test("a crew wins by clicking on a phone, and picks a card's targets on the board", async ({ page, table }) => {
  test.slow();
  // The cards' numbers may be tuned, so bots find the winning line, and people then play it.
  await page.setViewportSize(SIZES.phone);
  const crew = new Crew(table);
  const isWanted = (log) =>
    log.at(-1) === "The crew met all the goals." && log.some((line) => / uses .*: (Return|Remove|Rescue) any/.test(line));
  let [seed, log] = [0, []];
  while (!isWanted(log)) {
    await page.goto("about:blank");
    await table.open(`spill?seats=medium&card=nursery-waters&seed=${++seed}&${TEAM}`);
    log = await crew.log();
  }
  await page.goto("about:blank");
  await table.open(`spill?card=nursery-waters&seed=${seed}&${TEAM}`);
  for (const line of log) await crew.follow(line);
  await expect(page.locator(".result")).toContainText("The sea is saved");
  await expect(page.locator(".result .met")).toHaveCount(3);
  expect(await crew.log()).toEqual(log);
});

test("a crew that only ends its turns is warned, loses, and can have a rematch", async ({ page, table }) => {
  await begin(table);
  await table.press("End turn");
  await expect(page.locator(".prompt")).toContainText("4 points are unspent");
  await table.playUntil(/and lose\?/, preferring(/End turn/));
  expect(await table.press("End turn anyway")).toBe("over");
  await expect(page.locator(".result")).toContainText(/The oil wins(Too many sectors|The sick bay)/);
  await table.choice("Rematch").click();
  await expect(table.question).toHaveText("Ana, keep which card?");
});

test("a voyage shows its cost, buys what it lacks, and is undone in one step", async ({ page, table }) => {
  const crew = await begin(table);
  const start = await table.steps();
  const sectors = await page.locator(".ring .wedge").evaluateAll((all) => all.map((it) => it.ariaLabel));
  const away = (distance) => sectors[(sectors.findIndex((it) => /Vet’s ship/.test(it)) + distance) % 24].split(":")[0];
  await crew.sector(away(10)).click();
  await expect(table.choice(/^Sail here/)).toHaveAccessibleName(/Points: 5. Dice added to the next spill: 1/);
  await expect(table.choice(/^Remove/)).toHaveAccessibleName(/Too costly|No oil/);
  expect(await table.steps()).toBe(start);
  await table.press(/^Sail here/);
  await expect(table.question).toHaveText("Ana, no points left");
  await expect(page.locator(".stakes .track")).toContainText("4 dice next turn");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(table.question).toHaveText("Ana, 4 points left");
  expect(await table.steps()).toBe(start);
});

test("the keyboard alone keeps cards, sails, dispatches and ends a turn", async ({ page, table }) => {
  await table.open("spill?seed=3&specialists=dispatcher");
  for (const name of ["Ana", "Bo", "Cy", "Dee"]) {
    await expect(table.question).toHaveText(`${name}, keep which card?`);
    await expect(page.locator(".offer").first()).toBeFocused();
    await page.keyboard.press("Enter");
  }
  const key = async (name, question) => {
    await page.keyboard.press(name);
    await expect(page.locator(".prompt")).toContainText(question);
    await table.settled();
  };
  const byNumber = async (name, question) => key(await table.choice(name).getAttribute("aria-keyshortcuts"), question);
  await expect(table.question).toHaveText("Ana, 4 points left");
  await key("ArrowRight", "is 1 point away");
  await key("Enter", "Ana, 3 points left");
  await byNumber(/^Dispatch/, "Dispatch which ship?");
  await byNumber("Bo", "Where does Bo go?");
  await key("ArrowLeft", "Sail here");
  await key("1", "Once a turn");
  await byNumber("End turn", "End the turn?");
  await byNumber("End turn anyway", "Bo, ");
});

test("a game with bot team-mates resumes after a reload", async ({ page, table }) => {
  const crew = await begin(table, "seats=human,bot,easy&seed=5");
  await expect(page.locator(".crew .mark.bot")).toHaveCount(2);
  await crew.endTurn();
  await expect(table.question).toHaveText(/^Dee, \d points left/);
  const board = await page.locator(".ring").ariaSnapshot();
  await page.reload();
  await table.settled();
  expect(await page.locator(".ring").ariaSnapshot()).toBe(board);
});

for (const [manner, size, pick] of [
  ["the first control", SIZES.phone, () => 0],
  ["any control", SIZES.embed, atRandom(1)],
]) {
  test(`pressing ${manner} finishes a game`, async ({ page, table }) => {
    await page.setViewportSize(size);
    await table.open("spill?seed=2&difficulty=hard&specialists=dispatcher,meteorologist,risk-engineer,technician");
    await table.play(pick);
    await expect(page.locator(".result")).toBeVisible();
  });
}

test("the table fits every screen", async ({ page, table }) => {
  await begin(table, "seed=3&specialists=dispatcher");
  const others = [[320, 520], [480, 520], [560, 520], [800, 520], [844, 390], [667, 375], [1100, 660], [1024, 768]];
  for (const size of [...Object.values(SIZES), ...others.map(([width, height]) => ({ width, height }))]) {
    await page.setViewportSize(size);
    await test.step(`${size.width} by ${size.height}`, () => expectFit(page));
  }
});
