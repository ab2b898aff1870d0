// The daily game and challenges: the same luck everywhere, one attempt, and nothing lost to a clock.
import { expect, finish, playSome, sharedText, storedSteps, test } from "../support/daily.js";
import { DIVE } from "../support/finished.js";
import { downloaded, importFile, openShare, savedGames } from "../support/sites.js";
import { Table } from "../support/table.js";

const TODAY = "./#/daily/deep-sea";
const LAST = 9;
const linkIn = (text) => text.split("\n").at(-1);
const streak = (page) => page.locator("[data-game=deep-sea]");

async function open(page, address) {
  // Through the home screen, so that the table before cannot be taken for this one.
  await page.goto("./#/");
  await expect(page.locator(".home")).toBeVisible();
  await page.goto(address);
}

for (const [game, place] of [["deep-sea", 0], ["spill", LAST]]) {
  test(`two browsers that differ in language, zone, speed and workers get the same ${game} and par`, async ({ device }) => {
    test.slow();
    // At this moment it is the 15th in neither place.
    const now = "2027-01-15T10:30:00Z";
    const quick = await device({ now, locale: "ja-JP", timezoneId: "Pacific/Kiritimati" });
    const slow = await device({ now, locale: "tr-TR", timezoneId: "Pacific/Pago_Pago" });
    await slow.context.addInitScript(() => delete window.Worker);
    await (await slow.context.newCDPSession(slow.page)).send("Emulation.setCPUThrottlingRate", { rate: 3 });
    const play = async ({ page }) => {
      await page.goto(`./#/daily/${game}`);
      const result = await finish(page, place);
      await expect(page).toHaveURL(/date=2027-01-15$/);
      await expect.poll(async () => Object.keys(await storedSteps(page)).length).toBe(2);
      return [result, await storedSteps(page)];
    };
    const [one, other] = await Promise.all([play(quick), play(slow)]);
    expect(one[0].par).toMatch(/^\d+$/);
    expect(other).toEqual(one);
    await expect(quick.page.locator("html")).toHaveAttribute("lang", "ja");
    expect([quick, slow].map(({ page }) => page.workers().length)).toEqual([1, 0]);
  });
}

test("the one attempt has no help, and outlasts a reload, a second tab and midnight", async ({ device }) => {
  const { context, page, table } = await device({ now: "2027-01-15T23:59:00Z" });
  await page.goto("./#/");
  await page.getByRole("link", { name: /Daily game.*Deep Sea/ }).click();
  await playSome(page, 1);
  const [steps, before] = [await table.steps(), await storedSteps(page)];
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await page.getByRole("button", { name: "Menu" }).click();
  const menu = page.getByRole("dialog");
  await expect(menu.getByRole("switch").last()).toBeVisible();
  await expect(menu.getByRole("button", { name: /Analy|Set up|Bot/i }).or(menu.getByLabel(/^Strength/))).toHaveCount(0);
  await menu.getByRole("button", { name: "Share", exact: true }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/daily\/deep-sea\?date=2027-01-15$/);
  expect(await savedGames(page)).toEqual({});

  await context.clock.setFixedTime("2027-01-16T00:01:00Z");
  await page.reload();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  const second = await context.newPage();
  await second.goto("./#/");
  await second.getByRole("link", { name: "Continue" }).click();
  await expect(new Table(second).root).toHaveAttribute("data-steps", String(steps));
  await expect(page.getByRole("button", { name: "Play here" })).toBeVisible();
  expect(await storedSteps(second)).toEqual(before);
});

test("a result spoils nothing, and a friend who plays it sees both games and whose bots differed", async ({ device }) => {
  const [zoe, friend] = await Promise.all([device({ name: "<b>Zoë" }), device()]);
  await zoe.page.goto(TODAY);
  const result = await finish(zoe.page);
  const text = await sharedText(zoe.page);
  expect(text).toMatch(new RegExp(`^Tidetable · Deep Sea Adventure · 2027-01-15\n[🟩🟨🟦]{3} ${result.score} points? · .* par\nhttp\\S+$`, "u"));

  await friend.page.goto(linkIn(text));
  await expect(friend.page.getByText("<b>Zoë had the same luck")).toBeVisible();
  expect((await finish(friend.page, 1)).par).toBe(result.par);
  await friend.table.choice("Compare").click();
  await expect(friend.page.locator(".comparison thead th")).toHaveText(["You", "<b>Zoë", "Par"]);
  await expect(friend.page.locator(".parting")).toHaveText(/^Dive 1\. You chose “.+”, and <b>Zoë chose “.+”\.$/);
  await friend.page.getByRole("slider").press("End");
  await expect(friend.page.locator(".sides figure").last()).toContainText(`${result.score} point`);
  await expect(friend.page.locator(".other-bots")).toHaveCount(0);

  await open(friend.page, linkIn(text).replace(/par=\d+/, "par=99").replace(/bots=\w+/, "bots=00000000"));
  await friend.table.choice("Compare").click();
  await expect(friend.page.locator(".other-bots")).toContainText(/another version of the bots.*99 points/);
  await open(friend.page, linkIn(text).replace("2027-01-15", "2027-01-14"));
  await expect(friend.page.getByRole("alert")).toContainText("with other luck");

  // Stands for a release whose bots play par otherwise: here, just as Zoë did.
  await zoe.page.evaluate(() => {
    const key = "attempt:deep-sea:2027-01-15";
    localStorage[`tidetable:/:par:${key}`] = `${localStorage[`tidetable:/:${key}`].split(";")[5]};earlier`;
  });
  await zoe.page.reload();
  await expect(zoe.page.locator("[data-par]")).toHaveAttribute("data-par", result.score);
});

test("past days mend a streak, which outlasts a wrong clock and moves with an export", async ({ device }) => {
  const { context, page } = await device();
  await page.goto(TODAY);
  await finish(page, 1);
  await page.getByRole("button", { name: "Calendar" }).click();
  await expect(streak(page)).toHaveAttribute("data-streak", "1");
  await expect(streak(page).locator("[data-day='2027-01-16']")).toHaveCount(0);
  await streak(page).getByRole("link", { name: "January 14, 2027" }).click();
  await finish(page, 1);
  await page.goto("./#/");
  await expect(page.locator(".today")).toContainText("Played · 2 days in a row");

  await context.clock.setFixedTime("2020-06-01T12:00:00Z");
  await open(page, `${TODAY}?date=2027-01-15`);
  await expect(page.locator("[data-par]")).toBeVisible();
  await open(page, `${TODAY}?date=2027-01-16`);
  await expect(page.getByRole("alert")).toContainText("June 1, 2020");
  await page.getByRole("button", { name: "My clock is wrong" }).click();
  await expect(page.getByRole("heading", { name: "Daily · Jan 16" })).toBeVisible();
  await page.goto("./#/daily");
  await expect(streak(page)).toContainText("Best: 2");

  await page.goto("./#/saved");
  const file = await downloaded(page, page.getByRole("button", { name: /^Export all/ }));
  const other = await device();
  await other.page.goto("./#/saved");
  await importFile(other.page, file);
  await expect(other.page.locator(".saved-game")).toHaveCount(2);
  await other.page.goto("./#/daily");
  await expect(streak(other.page)).toHaveAttribute("data-streak", "2");
});

test("any finished game can be sent as a challenge, and the answer comes back", async ({ device }) => {
  const [sender, friend] = await Promise.all([device(), device({ name: "Max" })]);
  await sender.page.goto(`./#/continue/${DIVE}`);
  await sender.table.play(() => 0);
  const link = await (await openShare(sender.page, "Challenge")).getByRole("textbox").inputValue();
  await friend.page.goto(link);
  await expect(friend.page.locator(".daily-terms")).toContainText("Zoë");
  await finish(friend.page);
  await friend.table.choice("Compare").click();
  await expect(friend.page.locator(".comparison thead th")).toHaveText(["You", /Zoë/, "Par"]);
  await friend.page.keyboard.press("Escape");
  await open(sender.page, linkIn(await sharedText(friend.page)));
  await sender.table.choice("Compare").click();
  await expect(sender.page.locator(".comparison thead th")).toHaveText([/^You\s*With help/, "Max", "Par"]);
  await friend.page.getByRole("button", { name: "Calendar" }).click();
  await expect(friend.page.locator(".challenges a")).toContainText(/points? · .* par.*Zoë/);
});

test("an embed has each day's game, keeps an unfinished one, and hands it to a tab of its own", async ({ device, blog }) => {
  const { context, page } = await device();
  await page.goto("./#/daily");
  await streak(page).getByRole("button", { name: "Embed" }).click();
  await page.goto(await blog(await page.getByRole("textbox", { name: "HTML to paste" }).inputValue()));
  const frame = async () => {
    await page.frameLocator("iframe").locator("[data-phase]").waitFor();
    return page.frames()[1];
  };
  await playSome(await frame(), 2);
  const steps = String(await new Table(await frame()).steps());
  expect(await storedSteps(await frame())).toEqual({});

  await context.clock.setFixedTime("2027-01-16T12:00:00Z");
  await page.reload();
  const embed = await frame();
  await expect(new Table(embed).root).toHaveAttribute("data-steps", steps);
  const ownTab = await embed.getByRole("link", { name: /own tab/ }).getAttribute("href");
  await embed.getByRole("button", { name: "Play today’s game" }).click();
  await expect(embed.getByRole("heading", { name: "Daily · Jan 16" })).toBeVisible();
  await page.goto(ownTab);
  await expect(new Table(page).root).toHaveAttribute("data-steps", steps);
  await expect(page).toHaveURL(/date=2027-01-15/);
});
