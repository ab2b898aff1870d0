// The book of puzzles: solving, progress, a player's own mistakes, and its screens.
import { readFileSync } from "node:fs";
import { audit } from "../support/access.js";
import { DIVE, keepDive } from "../support/finished.js";
import { expectLegible, STILL_PHONE } from "../support/legible.js";
import { at, press, sheet, shown } from "../support/screens.js";
import { expect, project, test } from "../support/sites.js";
import { Crew } from "../support/spill.js";

const shipped = (game) =>
  readFileSync(project(`crates/book/puzzles/${game}.jsonl`), "utf8").trim().split("\n").map((line) => JSON.parse(line));
const [DIVES, SPILLS] = [shipped("deep-sea"), shipped("spill")];
const TURNING = DIVES.filter(({ idea }) => idea === "turning");
/** By the step codes of docs/formats.md. */
const WAYS = { 2: "Dive deeper", 3: "Turn back" };

const way = (puzzle, place) => WAYS[puzzle.choices[place].steps[0]];
const chapter = (page, idea) => page.locator(`[data-chapter=${idea}]`);
const headline = (page) => page.getByRole("dialog").getByRole("heading", { level: 2 });
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a chapter is worked through, with the book's own figures, and progress is kept", async ({ page, table }) => {
  const [first, second, third] = TURNING;
  await page.goto("./#/");
  await page.getByRole("link", { name: "Puzzle book" }).click();
  await chapter(page, "turning").getByRole("link", { name: "Start" }).click();
  await expect(page.locator(".puzzle-question")).toHaveText(`1/${TURNING.length}When to turn · Easy`);
  await expect(page.locator(".tab, .tag.chance, .is-hint")).toHaveCount(0);
  await table.choice(way(first, 0)).click();
  await expect(headline(page)).toHaveText("That is the strongest choice");
  const wins = first.choices.map(({ win }) => `${Math.max(1, Math.round(100 * win))}% to win`);
  await expect(page.locator(".rated .share")).toHaveText(wins);
  await expect(page.getByRole("row", { name: "You get home" }).getByRole("cell")).toHaveText([/\d%$/, /\d%$/]);

  await button(page, "Next puzzle").click();
  await expect(page.locator(".puzzle-question b")).toHaveText(/^2\//);
  await table.choice(way(second, 1)).click();
  await expect(headline(page)).toHaveText("There was a stronger choice");
  await button(page, "Try again").click();
  await table.choice(way(second, 0)).click();
  await button(page, "Next puzzle").click();
  await expect(page.locator(".puzzle-question b")).toHaveText(/^3\//);
  await table.choice(way(third, 1)).click();
  await expect(headline(page)).toHaveText("There was a stronger choice");

  await page.reload();
  await page.getByRole("link", { name: "Back to the book" }).click();
  const turning = chapter(page, "turning");
  await expect(turning.locator(".headway p")).toHaveText(`2 of ${TURNING.length} solved1 at the first try`);
  await expect(turning.getByRole("link", { name: "Continue" })).toHaveAttribute("href", `#/book/deep-sea/${TURNING[3].id}`);
  const marks = await turning.locator("[data-mark]").evaluateAll((all) => all.map((it) => it.dataset.mark));
  expect(marks.slice(0, 4)).toEqual(["solved", "mended", "missed", "open"]);
});

test("a puzzle is solved by keyboard, and leads to the analysis board and to a game", async ({ page }) => {
  const choose = async (key) => {
    await expect(page.locator(".prompt :focus")).toBeVisible();
    await page.keyboard.press(key);
  };
  await page.goto(`./#/book/deep-sea/${TURNING[0].id}?pace=instant`);
  await choose("1");
  await button(page, "Next puzzle").press("Enter");
  await expect(page.locator(".puzzle-question b")).toHaveText(/^2\//);
  await choose("2");
  await button(page, "Analyse").press("Enter");
  await expect(page.locator(".option-row")).toHaveCount(2);
  await page.goBack();
  await choose("2");
  await button(page, "Play on").press("Enter");
  await expect(page).toHaveURL(/#\/game\//);
});

test("a turn of The Spill is rated beside the answer, and playing the answer solves it", async ({ page, table }) => {
  await page.goto("./#/book?pace=instant");
  await button(page, "The Spill").click();
  await chapter(page, "overflow").getByRole("link", { name: "Start" }).click();
  await table.settled();
  const crew = new Crew(table);
  await crew.endTurn();
  await expect(headline(page)).toHaveText("There was a stronger choice");
  const answer = new RegExp(`^The answer.+${Math.round(100 * SPILLS[0].choices[0].win)}% to win`);
  await expect(page.locator(".rated > li")).toHaveText([answer, /^Your choiceEnd turn\d+% to win/]);
  await expect(page.getByRole("row", { name: "Spill-outs" }).getByRole("cell")).toHaveText(["0", "1"]);
  await expect(page.getByRole("dialog")).toContainText("Your own turn’s is the coach’s estimate.");

  await button(page, "Try again").click();
  const [extra, oil] = ["Ana takes an extra point.", "Ana returns a die from South 3."];
  for (const line of [extra, extra, "Ana sails to South 3.", oil, oil, "Ana rescues the oiled seahorse in South 3."]) {
    await crew.follow(line);
  }
  await crew.endTurn();
  await expect(headline(page)).toHaveText("That is the strongest choice");
});

test("the mistakes of one's own game come back as puzzles, and those of a stranger's do not", async ({ page, table }) => {
  const reviewed = shown(".review[data-rated=true]");
  await page.goto(`./#/review/${DIVE}/`);
  await reviewed(page);
  await expect(page.locator(".in-the-book")).toHaveCount(0);

  await keepDive(table);
  await table.choice("Review").click();
  await reviewed(page);
  const better = await page.locator(".mistake .advice b").textContent();
  await page.reload();
  await page.getByRole("link", { name: "3 of these are now in your puzzle book" }).click();
  await expect(chapter(page, "mistakes").locator(".headway p")).toHaveText("0 of 3 solved");
  await chapter(page, "mistakes").getByRole("link", { name: "Start" }).click();
  await table.choice(better).click();
  await expect(headline(page)).toHaveText("That is the strongest choice");
  await expect(page.locator(".rated > li")).toHaveCount(2);
});

test("a puzzle that is not there says so, and damaged progress is passed over", async ({ page }) => {
  await page.goto("./#/book/deep-sea/<b>nope");
  await expect(page.getByRole("alert")).toContainText("The book has no puzzle");
  await page.evaluate((id) => {
    localStorage["tidetable:/:book:deep-sea"] = `= junk ${id}=solved`;
    localStorage["tidetable:/:mistakes:deep-sea"] = "{";
  }, TURNING[0].id);
  await page.getByRole("link", { name: "Back to the book" }).click();
  await expect(chapter(page, "turning")).toContainText(`1 of ${TURNING.length} solved`);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the book opens with no network", async ({ page, table, serve }) => {
    const site = await serve();
    await page.goto(site.url);
    await expect(page.getByText("Ready offline")).toBeVisible();
    site.close();
    await page.goto(`${site.url}?again#/book/spill/${SPILLS.at(-1).id}`);
    expect(await table.settled()).toBe("choice");
  });
});

test.describe(() => {
  test.use(STILL_PHONE);

  test("the book's screens are legible and accessible", async ({ page, table }) => {
    test.slow();
    const unfold = () => page.locator("details").first().evaluate((it) => (it.open = true));
    const stops = [
      [[at(`book/deep-sea/${DIVES.find(({ idea }) => idea === "burning-air").id}`)], {
        "a puzzle of the book": [shown(".puzzle [data-phase=choice]")],
        "its answer": sheet(press(".choice[data-step]"), ".differences"),
      }],
      [[at("book")], { "the book's contents": [shown(".headway"), unfold] }],
    ];
    await expectLegible(table, stops, (view) => audit(page, view));
  });
});
