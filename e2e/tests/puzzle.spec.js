import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, openShare, project, test } from "../support/sites.js";
import { Table, preferring } from "../support/table.js";
import { SIZES } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

const violations = async (page) => (await new AxeBuilder({ page }).exclude("iframe").analyze()).violations;
const linkIn = (dialog) => dialog.getByRole("textbox", { name: "Link to the puzzle" }).inputValue();

test("a choice made into a puzzle is solved in an embed, and played on from", async ({ page, table, blog }) => {
  const question = 'Greed & <b>"glory"</b>?';
  await table.open("deep-sea?seats=human,easy,easy&seed=3");
  await table.playUntil(/take this/, () => 0);
  const steps = await table.steps();
  const dialog = await openShare(page, "Puzzle");
  await dialog.getByLabel("Your question").fill(question);
  await dialog.getByLabel("Your comment").fill("Triangles are bait.");
  await page.keyboard.press("Tab");
  const snippet = dialog.locator(".copy-field textarea").last();
  await expect(snippet).toHaveValue(/Triangles/);

  await page.goto(await blog(await snippet.inputValue()));
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  const puzzle = new Table(frame);
  await expect(frame.locator(".puzzle-question p")).toHaveText(question);
  await expect(puzzle.choice("Take it")).toBeVisible();
  await expect(frame.locator(".tab, .tag.chance, .is-hint")).toHaveCount(0);
  await expect(frame.getByText("Triangles are bait.")).toHaveCount(0);

  await puzzle.choice("Take it").click();
  const verdict = frame.getByRole("dialog");
  await expect(verdict.getByRole("heading", { level: 2 })).toHaveText("There was a stronger choice");
  await expect(verdict.getByRole("listitem")).toHaveText([
    /^StrongestLeave it\d+% to win.+\.$/,
    /^Your choiceTake it\d+% to win.+\.$/,
  ]);
  await expect(verdict).toContainText("Triangles are bait.");

  await verdict.getByRole("button", { name: "Try again" }).click();
  await puzzle.choice("Leave it").click();
  await expect(verdict.getByRole("heading", { level: 2 })).toHaveText("That is the strongest choice");
  await verdict.getByRole("button", { name: "Play on" }).click();
  await expect(frame.locator(".puzzle")).toHaveCount(0);
  await expect.poll(() => puzzle.steps()).toBeGreaterThan(steps);
});

test("the example post has a puzzle that can be answered", async ({ page }) => {
  const post = await readFile(project("examples/blog-post.html"), "utf8");
  await page.goto(`./${post.match(/#\/puzzle[^"]+/)[0].replaceAll("&amp;", "&")}`);
  await page.getByRole("button", { name: "Take it" }).click();
  await expect(page.locator(".rated > li")).toHaveCount(2);
  await expect(page.getByRole("dialog")).toContainText("slows Ana down");
});

test("a turn of The Spill is played, and shown beside the bot's", async ({ page, table }) => {
  await table.open("spill?seed=3");
  await table.playUntil(/points left/, () => 0);
  await page.goto(await linkIn(await openShare(page, "Puzzle")));
  await expect(page.locator(".puzzle-question p")).toHaveText("What would you do here?");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await table.press(/^Extra point/);
  await table.press(/^End turn/);
  await table.choice("End turn anyway").click();
  await expect(page.locator(".rated > li")).toHaveText([/^The bot’s turn.+% to win/, /^Your choiceTake an extra point\d+% to win/]);
  expect(await violations(page)).toEqual([]);
});

test("a replay offers each of its choices as a puzzle", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy&seed=3");
  await table.playUntil(/take this/, () => 0);
  const [steps, asked] = [await table.steps(), await table.question.textContent()];
  await table.playUntil(/deeper or back/, preferring(/Take/));
  await page.goto(`${page.url().replace("/game/", "/replay/")}?step=${steps}`);
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  await page.goto(await linkIn(await openShare(page, "Puzzle")));
  await expect(page.locator(".puzzle #question")).toHaveText(asked.replace("Your turn", "Ana"));
});

test("the editor says what is impossible, keeps its draft, and makes a puzzle", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto("./#/editor?pace=instant");
  const status = page.locator("footer [role=status]");
  const ana = page.getByRole("group", { name: "Ana", exact: true });
  await expect(status).toHaveText("This position is possible.");

  await page.getByRole("button", { name: "Depth 2: triangle" }).click();
  await expect(status).toHaveText("The path, hands and banks must hold 8 triangles in all, not 7.");
  await expect(page.getByRole("button", { name: "Make a puzzle" })).toBeDisabled();
  await page.reload();
  await ana.getByRole("button", { name: "Give Ana a treasure" }).click();
  await expect(status).toHaveText("Once Ana has breathed, the air must be from 0 to 24.");
  const choices = [[page.getByLabel("Air, after"), "3"], [ana.getByLabel("Depth"), "7"], [page.getByLabel("About to"), "Roll or turn back"]];
  for (const [list, label] of choices) {
    await caughtUp(page);
    await list.selectOption({ label });
  }
  await expect(status).toHaveText("This position is possible.");
  expect(await violations(page)).toEqual([]);

  await page.getByRole("button", { name: "Make a puzzle" }).click();
  await page.goto(await linkIn(page.getByRole("dialog")));
  await expect(table.question).toHaveText("Ana, deeper or back?");
  await table.choice("Turn back").click();
  await expect(page.locator(".rated > li")).toHaveCount(2);
});
