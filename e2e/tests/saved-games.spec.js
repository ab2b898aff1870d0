import { readdir, readFile, truncate, writeFile } from "node:fs/promises";
import { downloaded, expect, golden, importFile, project, savedGames, test } from "../support/sites.js";

const FILE = `${(await golden("games.json")).join("\n")}\n`;
const byId = (text) => Object.fromEntries(JSON.parse(text).games.map((game) => [game.id, game]));
const news = (page) => page.locator(".news");
const exportAll = async (page) => String(await downloaded(page, page.getByRole("button", { name: "Export all" })));

function edited(edit) {
  const file = JSON.parse(FILE);
  edit(file.games);
  return JSON.stringify(file);
}

const named = (name) => edited((games) => (games[0].players[0].name = name));

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Saved games" }).click();
});

test("games are imported, listed, exported, deleted, brought back and resumed", async ({ page, table }) => {
  await importFile(page, FILE);
  await expect(page.getByRole("heading", { name: "Finished (2)" })).toBeVisible();
  expect(byId(await exportAll(page))).toEqual(byId(FILE));
  const one = await downloaded(page, page.getByRole("button", { name: "Export The Spill" }));
  expect(JSON.parse(one).games).toEqual([JSON.parse(FILE).games[1]]);

  const before = await savedGames(page);
  await page.getByRole("button", { name: "Delete The Spill" }).click();
  await page.getByRole("button", { name: "Delete Deep Sea Adventure: Finished" }).click();
  await expect(page.locator(".saved-game")).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Undo delete" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".saved-game")).toHaveCount(3);
  expect(await savedGames(page)).toEqual(before);

  await page.locator(".saved-game", { hasText: "The Spill" }).getByRole("link", { name: "Open" }).click();
  expect(await table.settled()).toBe("over");
});

test("a file that an editor or an email has handled is the same file, and makes no duplicates", async ({ page }) => {
  const backwards = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);
  const handled = [
    `\ufeff${FILE.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${FILE}`, "utf16le"),
    `${FILE}Sent from my phone`,
    JSON.stringify(JSON.parse(FILE), backwards, "\t"),
  ];
  for (const file of handled) {
    await page.evaluate(() => localStorage.clear());
    await importFile(page, file, "games.json.txt");
    await expect(news(page)).toContainText("New games: 3.");
    expect(byId(await exportAll(page))).toEqual(byId(FILE));
    await importFile(page, FILE);
    await expect(news(page)).toContainText("New games: 0. Brought up to date: 0. Here already: 3.");
  }
});

test("a name is read aright in UTF-8 and UTF-16, with or without a mark", async ({ page }) => {
  const file = named("さくら🐙");
  const littleEndian = (text) => Buffer.from(text, "utf16le");
  const encoded = [
    ["UTF-8 with a mark", `\ufeff${file}`],
    ["UTF-16LE with a mark", littleEndian(`\ufeff${file}`)],
    ["UTF-16BE with a mark", littleEndian(`\ufeff${file}`).swap16()],
    ["UTF-16LE", littleEndian(file)],
    ["UTF-16BE", littleEndian(file).swap16()],
  ];
  for (const [encoding, bytes] of encoded) {
    await page.evaluate(() => localStorage.clear());
    await importFile(page, bytes);
    await expect(news(page), encoding).toContainText("New games: 3.");
    expect(byId(await exportAll(page)), encoding).toEqual(byId(file));
  }
});

test("a name that really holds U+FFFD comes back", async ({ page }) => {
  await importFile(page, named("Zo\ufffd"));
  await expect(news(page)).toContainText("New games: 3.");
  const exported = await exportAll(page);
  expect(byId(exported)).toEqual(byId(named("Zo\ufffd")));
  await importFile(page, exported);
  await expect(news(page)).toContainText("Here already: 3.");
});

test("any other file is refused with its cause, and changes nothing", async ({ page }, info) => {
  const refused = [
    ["", "The file is empty"],
    [FILE.slice(0, 2000), "cut short"],
    [FILE.replace('"edition": 1,', '"edition": 1'), "not valid JSON at line 8"],
    [Buffer.from(named("Zoë"), "latin1"), "not text in UTF-8 or UTF-16"],
    ["Dear Ana,", "not a file of games"],
    [FILE.replace('"version": 1', '"version": 2'), "newer version"],
    [edited((games) => (games[2].steps[3] = "reveal 15")), "In game 3, step 4 (“reveal 15”) is against the rules"],
    [edited((games) => (games[1].steps = Array(20_001).fill("done"))), "Game 2 has more than 20,000 steps"],
    [edited((games) => (games[0].players[0].name = "W".repeat(25))), "more than 24 characters"],
    [FILE.replace('"18446744073709551615"', "18446744073709551615"), "“seed” is missing or has a value"],
  ];
  for (const [file, cause] of refused) {
    await importFile(page, file);
    await expect(news(page)).toContainText(cause);
  }
  await writeFile(info.outputPath("huge.json"), "");
  await truncate(info.outputPath("huge.json"), 350_000_001);
  await page.getByLabel("Import").setInputFiles(info.outputPath("huge.json"));
  await expect(news(page)).toContainText("larger than 350 MB");
  expect(await savedGames(page)).toEqual({});
});

test("1,000 finished games fit, export and import again", async ({ page }) => {
  test.slow();
  const file = JSON.parse(FILE);
  const id = (number) => `${number.toString(16).padStart(8, "0")}00000000`;
  file.games = Array.from({ length: 1000 }, (_, number) => ({ ...file.games[number % 2], id: id(number) }));
  const patient = expect.configure({ timeout: 150_000 });
  await importFile(page, JSON.stringify(file));
  await patient(news(page)).toContainText("New games: 1,000.");
  const exported = await exportAll(page);
  expect(JSON.stringify(JSON.parse(exported).games.reverse())).toBe(JSON.stringify(file.games));

  await page.evaluate(() => localStorage.clear());
  await importFile(page, exported);
  await patient(news(page)).toContainText("New games: 1,000.");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Finished (1,000)" })).toBeVisible();
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.locator(".saved-game")).toHaveCount(40);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home")).toBeVisible();
});

test("the browser rolls a 64-bit seed as the native build did, and links no clock that panics", async ({ page, table }) => {
  const native = JSON.parse(FILE).games[2];
  const players = native.players.map((player) => ({ ...player, playedBy: "human" }));
  const rolls = [...native.steps.keys()].filter((index) => native.steps[index].startsWith("roll"));
  expect(rolls.length).toBeGreaterThan(2);
  for (const index of rolls) {
    await page.evaluate(() => localStorage.clear());
    await importFile(page, edited((games) => games.splice(0, 3, { ...native, players, steps: native.steps.slice(0, index) })));
    await page.getByRole("link", { name: "Continue" }).click();
    await table.controls.first().click();
    await expect(table.root).not.toHaveAttribute("data-steps", String(index));
    await page.goto("./#/saved");
    expect(JSON.parse(await exportAll(page)).games[0].steps[index]).toBe(native.steps[index]);
  }
  for (const file of (await readdir(project("dist"))).filter((name) => name.endsWith(".wasm"))) {
    expect((await readFile(project(`dist/${file}`))).includes("time not implemented"), file).toBe(false);
  }
});
