// The app knows who you are: at the table, in links, in saved games and in your record.
import { advance, expect, golden, importFile, linkOf, savedGames, test } from "../support/sites.js";
import { preferring, Table } from "../support/table.js";

const SHORT = "dives=2&air=20&seed=1";
const careful = preferring(/Turn back/, /Take/);
const record = (page) => page.locator("[data-game=deep-sea]");

async function expectRecord(page, text) {
  await page.goto(new URL("#/record", page.url()).href);
  await expect(record(page)).toContainText(text);
}

test("the name is asked for once, after the first game, and the player is you", async ({ page, table }) => {
  const field = page.getByRole("textbox", { name: "Your name" });
  await table.open(`deep-sea?seats=human,easy&${SHORT}`);
  await expect(table.question).toHaveText(/^Your turn/);
  await expect(field).toBeHidden();
  await table.play(careful);
  await field.fill("Bo");
  await field.press("Enter");
  await expect(field).toBeHidden();

  await table.open(`deep-sea?seats=human,easy&${SHORT}`);
  await table.play(careful);
  await expect(field).toBeHidden();
  await page.goto("./#/saved");
  await expect(page.locator(".saved-game .players")).toHaveText([/Bo \(you\).*Ana$/, /Bo \(you\).*Ana$/]);
  await expect(page.locator(".outcome").first()).toHaveText(/win.* with \d+.*\d+ · .* \d+$/);
});

test("two seats are never called the same", async ({ page }) => {
  const file = JSON.parse((await golden("games.json")).join("\n"));
  file.games.length = 1;
  ["Bo", "", "Bo", "\u200b"].forEach((name, seat) => (file.games[0].players[seat].name = name));
  await page.goto("./#/saved");
  await importFile(page, JSON.stringify(file));
  await expect(page.locator(".saved-game .name")).toHaveText(["Bo", "Ana", "Bo (2)", "Dee"]);
});

test("a game by link counts for each friend's own seat", async ({ page, table, browser }) => {
  const friend = new Table(await browser.newPage({ serviceWorkers: "block" }));
  await table.open(`deep-sea?seats=human,human&${SHORT}`);
  // Ana dives until she is lost, and Bo comes home with the first treasure.
  const reckless = preferring(/Dive deeper/, /Take/);
  await table.playUntil(/^Bo, /, reckless);
  const turns = [[friend, "Noor", careful], [table, "Mia", reckless]];
  let sender = table;
  for (let turn = 0; ; turn += 1) {
    const [player, name, pick] = turns[turn % 2];
    await player.page.goto(`${await linkOf(sender.page)}?pace=instant`);
    if (turn < 2) {
      const who = player.page.getByRole("group", { name: "Which player are you?" });
      await expect(who.getByRole("button", { pressed: true })).toContainText(turn === 0 ? "Bo" : "Ana");
      await player.page.getByRole("textbox", { name: "Your name" }).fill(name);
      await player.page.getByRole("button", { name: "Take a seat" }).click();
    }
    await expect(player.page).toHaveURL(/#\/game\//);
    await expect(player.root).toHaveAttribute("data-steps", String(await sender.steps()));
    if (turn === 1) {
      await expect(page.getByRole("region", { name: "Since your turn" })).toContainText("Noor rolled");
      await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
    }
    if ((await sender.settled()) === "over") break;
    await player.play(pick, () => player.page.getByRole("button", { name: "Send the game" }).isVisible());
    sender = player;
  }
  await expect(friend.page.locator(".result")).toContainText("You win");
  await expect(page.locator(".result")).toContainText("Noor wins");
  await expectRecord(friend.page, "1 game played, 1 won");
  await expect(friend.page.locator(".head-to-head tbody tr > *")).toHaveText(["Mia", "1", "0", "0"]);
  await expectRecord(page, "1 game played, 0 won");
  await friend.page.close();
});

test("a link that is shared while bots are playing is where its sender's game stands", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy,easy,easy,easy,human&seed=1&pace=slow");
  await table.playUntil(/^Ana, take/, () => 0);
  await table.choice("Leave").click();
  const link = await linkOf(page);
  await table.settled();
  expect(await linkOf(page)).toBe(link);
});

test("a kept game of strangers does not count", async ({ page }) => {
  await page.goto(`./${(await golden("links.txt"))[0]}`);
  await page.getByRole("button", { name: "Keep it" }).click();
  await expect(page).toHaveURL(/#\/game\//);
  await expectRecord(page, "No finished games yet");
  expect(Object.keys(await savedGames(page))).toHaveLength(1);
});

test("a rematch of an editor position does not count", async ({ page, table }) => {
  await page.goto("./#/editor?pace=instant");
  await page.locator("footer").getByRole("button", { name: /^Play/ }).click();
  await table.play(careful);
  const first = page.url();
  await table.choice("Rematch").click();
  await expect(page).not.toHaveURL(first);
  await expect(table.root).not.toHaveAttribute("data-phase", "over");
  await table.play(careful);
  await expectRecord(page, "No finished games yet");
});

test("a seat that changes hands takes its game out of the record, and none can after the end", async ({ page, table }) => {
  await table.open(`deep-sea?seats=human,easy&${SHORT}`);
  await advance(table, 3);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("Strength of Bo").selectOption({ label: "Hard" });
  await expect(page.getByRole("dialog")).toContainText("does not count in your record");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await table.play(careful);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toContainText("Pace");
  await expect(page.getByRole("group", { name: "Who plays Bo" })).toBeHidden();
  await expectRecord(page, "No finished games yet");
});
