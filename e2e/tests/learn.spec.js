// The tutorials, their one offer, and the rulebook.
import { Crew } from "../support/spill.js";
import { expect, SIZES, test } from "../support/test.js";

const savedGames = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")));

/** Does what each lesson says with the table's own controls, and gives the lessons' words. */
async function follow(page, table) {
  const lessons = [];
  const yellow = page.locator(".prompt .go, .offer:first-child:not(.lesson)");
  for (;;) {
    await expect(page.locator(".lesson small")).toContainText(`Lesson ${lessons.length + 1} of`);
    const lesson = await page.locator(".lesson p").textContent();
    lessons.push(lesson);
    const sector = lesson.match(/There is oil in (\w+ \d)/)?.[1];
    const onBoard = sector ? new Crew(table).sector(sector) : /among the cards/.test(lesson) && page.locator(".card.ready");
    if (onBoard) {
      await expect(yellow).toHaveCount(0);
      await onBoard.click();
      await expect(yellow).toHaveText(new RegExp(`^${lesson.match(/press “(.+)”/)[1]}`));
    }
    await expect(yellow).toHaveCount(1);
    expect(await table.cutOff(".lesson")).toEqual([]);
    if ((await yellow.textContent()) === "Play an easy game") return lessons;
    await yellow.click();
  }
}

for (const [game, size, moral, bots] of [
  ["Deep Sea Adventure", "phone", /Home, with 13 points/, 2],
  ["The Spill", "embed", /bag of dice is empty.*was weather.*3 of one species.*The ray is oiled now/, 3],
]) {
  test(`the tutorial of ${game} ends in an easy game, and is not saved`, async ({ page, table }) => {
    await page.setViewportSize(SIZES[size]);
    await page.goto("./#/");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Instant" }).click();
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: `Learn ${game}` }).click();
    expect((await follow(page, table)).join(" ")).toMatch(moral);
    expect(await savedGames(page)).toEqual([]);

    await table.press("Play an easy game");
    await expect(page).toHaveURL(/#\/game\//);
    await expect(page.locator(".lesson")).toHaveCount(0);
    await expect(page.locator(".mark.bot")).toHaveCount(bots);
    expect(await savedGames(page)).toHaveLength(1);
  });
}

test("an embed offers the tutorial once, and skipping it returns to the game", async ({ page, table }) => {
  await page.setViewportSize(SIZES.embed);
  await table.open("deep-sea?seats=human,human&seed=1&embed=1");
  await table.press("Roll");
  const [steps, history] = [await table.steps(), await page.evaluate(() => window.history.length)];
  await page.getByRole("button", { name: "Learn" }).click();
  await table.press("Next");
  await table.press("Roll");
  await page.getByRole("button", { name: "Skip the tutorial" }).click();

  await expect(table.question).toContainText("take this treasure?");
  expect([await table.steps(), await page.evaluate(() => window.history.length)]).toEqual([steps, history]);
  await expect(page.locator(".lesson")).toHaveCount(0);
});

test("the rulebook lies beside a wide table, is a sheet on a phone, and follows the variants", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1&air=20&boost=1");
  await page.getByRole("button", { name: "Rules" }).click();
  const book = page.getByRole("region", { name: "Rules" });
  await expect(book).toContainText(/share 20 air.*Roll three dice.*Thin air/);
  const prompt = await page.locator(".prompt").boundingBox();
  expect(prompt.x + prompt.width).toBeLessThanOrEqual((await book.boundingBox()).x);
  const steps = await table.steps();
  await table.press("Roll");
  expect(await table.steps()).toBeGreaterThan(steps);

  await page.setViewportSize(SIZES.phone);
  await page.getByRole("dialog", { name: "Rules" }).getByText("What is a stack?").click();
  await expect(page.getByText("A stack weighs the same as one chip")).toBeVisible();
  expect((await page.locator(".prompt").boundingBox()).width).toBe(page.viewportSize().width);
});

test("on a phone, the cards to keep leave the offer of a tutorial in reach", async ({ page, table }) => {
  await page.setViewportSize(SIZES.phone);
  await table.open("spill?seed=3");
  const [offer, cards] = await Promise.all([".offer-to-learn", ".offers"].map((part) => page.locator(part).boundingBox()));
  expect(offer.y + offer.height).toBeLessThan(cards.y);
  await page.getByRole("button", { name: "Learn" }).click();
  await expect(page.locator(".lesson small")).toContainText("Lesson 1 of");
});

test("the rulebook opens from the home screen, with every card and specialist and their limits", async ({ page }) => {
  await page.goto("./#/");
  await page.getByRole("link", { name: "Rules of The Spill" }).click();
  await expect(page).toHaveURL(/#\/rules\/spill$/);
  await expect(page.locator(".pages .card")).toHaveCount(15);
  await expect(page.locator(".pages .dossier")).toHaveCount(8);
  for (const [name, limit] of [
    ["Containment Boom", "Overflow from another quadrant gets past"],
    ["Capping Stack", "extra points still fall"],
    ["Field Clinic", "counts as an oiled animal"],
    ["Meteorologist", "pay a point"],
  ]) {
    await expect(page.locator(".card, .dossier").filter({ hasText: name })).toContainText(limit);
  }
  await page.getByRole("button", { name: "Play the tutorial" }).click();
  await expect(page.locator(".spill .lesson")).toBeVisible();
});
