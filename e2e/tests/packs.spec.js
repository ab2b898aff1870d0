// An owner's own pack: building it, playing it, passing it on, and its file.
import { expect, test as online } from "../support/online-test.js";
import { button, done, edit, importPack, LARGE, shared, SMALL } from "../support/packs.js";
import { downloaded, fillStorage, importFile, test } from "../support/sites.js";
import { preferring } from "../support/table.js";
import { caughtUp } from "../support/yew.js";

const NAME = "<img src=x> & 盒";
const status = (page) => page.locator("footer").getByRole("status");
const toTheEnd = (table) => table.play(preferring(/^End turn anyway/, /^End turn/));

online("a pack is built, played, shared, and its game outlives it", async ({ page, table, newDevice }) => {
  await page.goto("./#/?pace=instant");
  await page.getByRole("link", { name: "Your box" }).click();
  await button(page, "New pack").click();
  await edit(page, "My pack 1", (sheet) => sheet.getByLabel("Name").first().fill(NAME));
  await button(page, "Add").click();
  const sheet = page.getByRole("dialog");
  await sheet.getByLabel("Name").pressSequentially("Big net");
  await sheet.getByLabel("Note").fill("<b>From the box</b>");
  await sheet.getByRole("combobox", { name: "Power" }).selectOption("Rescue animals");
  await sheet.getByRole("combobox", { name: "How many" }).selectOption("7");
  await expect(sheet.locator(".card")).toContainText(/Big net.*Rescue any 7 animals.*<b>From the box<\/b>/);
  await done(page);
  await page.locator("button.card", { hasText: "Volunteers" }).click();
  await button(page, "Remove").click();
  await button(page, "Board and dice").click();
  await edit(page, "Bag", (sheet) => sheet.getByRole("combobox", { name: "Oil dice" }).selectOption({ label: "24" }));
  await page.reload();
  await expect(page.locator(".pack-tiles .card")).toHaveCount(15);
  const link = await shared(page, "Link");

  const friend = await newDevice();
  await friend.page.goto(`${link}?lang=fr`);
  await expect(friend.page.locator(".card", { hasText: "Big net" })).toContainText("7 animaux");
  await friend.page.getByRole("button", { name: "Garder et modifier une copie" }).click();
  await expect(friend.page.locator("button.card").first()).toHaveText(NAME);

  await page.goto("./#/?pace=instant");
  await page.locator(".box:nth-child(2) .pick").click();
  await page.getByRole("combobox", { name: "Pack" }).selectOption(NAME);
  await button(page, "Play all four").click();
  await button(page, "Quick start").click();
  await toTheEnd(table);
  const outcome = page.locator(".result > :is(header, .goals)");
  const [game, steps, result] = [page.url(), await table.steps(), await outcome.allTextContents()];
  expect(result).toHaveLength(2);

  await page.goto("./#/packs/spill");
  await button(page, `Delete ${NAME}`).click();
  await page.goto(game.replace(/game\/(\w+).*/, `replay/$1?step=${steps}`));
  await page.reload();
  await expect(outcome).toHaveText(result);
  await page.goto(game);
  await button(page, "Menu").click();
  await expect(sheet).toContainText(`played with the pack “${NAME}”`);
  await button(sheet, "Rules").click();
  await expect(page.locator(".pages .card", { hasText: "Big net" })).toContainText("Rescue any 7 animals");
  expect(await page.getByRole("link", { name: "See the whole pack" }).getAttribute("href")).toBe(link);
  await page.goto("./#/");
  await expect(button(page, "Quick start")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Pack" })).toHaveCount(0);
});

test("a pack is made, given a card and played by keyboard alone", async ({ page, table }) => {
  const reach = async (control) => {
    await expect(control).toBeVisible();
    await caughtUp(page);
    while (!(await control.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
  };
  const press = async (name) => {
    await reach(button(page, name));
    await page.keyboard.press("Enter");
  };
  await page.goto("./#/packs/spill");
  await press("New pack");
  await press("Add");
  await reach(page.getByRole("dialog").getByLabel("Name"));
  await page.keyboard.type("Big net");
  await press("Done");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("button.card", { hasText: "Big net" })).toBeVisible();
  await press("Play");
  await press("Quick start");
  expect(await table.settled()).toBe("choice");
});

test("an impossible pack is explained, kept and mended", async ({ page }) => {
  await importPack(page, SMALL);
  await button(page, "Win cards").click();
  await edit(page, "Mop up", async (sheet) => {
    await sheet.getByLabel("Note").fill("Typed with care");
    await sheet.getByRole("combobox", { name: "Level" }).selectOption({ label: "2" });
  });
  await expect(status(page)).toHaveText("Puddle › Level of its win cards: No win card has level 4.");
  await expect(button(page, "Play")).toBeDisabled();
  await page.reload();
  await status(page).getByRole("button").click();
  await page.getByRole("combobox", { name: "Level of its win cards" }).selectOption({ label: "2" });
  await done(page);
  await expect(status(page)).toHaveText("Saved, and ready to play.");
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("No win card has level 4.");
  await button(page, "Win cards").click();
  await expect(page.locator(".pack-tiles")).toContainText("Typed with care");
  await fillStorage(page);
  await edit(page, "Mop up", (sheet) => sheet.getByLabel("Note").fill("Typed with care, and then some more"));
  await expect(status(page)).toContainText("not being saved");
  await expect(page.locator(".pack-tiles")).toContainText("then some more");
});

test("a file reads the same as editors save it, and a slip in it is named", async ({ page }) => {
  await importPack(page, SMALL);
  const own = page.url();
  await button(page, "Share").click();
  const file = String(await downloaded(page, button(page, "Export as a file")));
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  const reversed = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);
  for (const saved of [
    `\ufeff${file.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${file}`, "utf16le"),
    JSON.stringify(JSON.parse(file), reversed),
    file.replace(/"\w+":|"(dolphin|calm|travel|removed)"/g, (word) => word.toUpperCase()),
  ]) {
    await importPack(page, saved);
    expect(page.url()).toBe(own);
  }
  await page.goto("./#/packs/spill");
  for (const [slip, cause] of [
    [file.replace('"cubes"', '"cubs"'), "resourceCards[1].lines[1]: There is no field called “cubs”."],
    [file.replace('"reach": 1', '"reach": 0'), "specialists[1].reach: It must be from 1 to 6."],
    [file.replace('"version": 1,', '"version": 1'), "not valid JSON at line 4"],
    ['{ "format": "tidetable-games" }', "not the file of a pack"],
  ]) {
    await importFile(page, slip);
    await expect(page.getByRole("status")).toContainText(cause);
  }
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("bots try a pack out, and can be stopped", async ({ page }) => {
  await importPack(page, LARGE);
  await button(page, "How hard is it?").click();
  await button(page, "Veteran bots").click();
  await expect(page.locator(".trial-rate")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator(".trial")).toHaveAttribute("data-thinking", "false");
  const played = Number(await page.getByRole("progressbar").getAttribute("value"));
  const endings = await page.locator(".trial ul").first().locator("b").allTextContents();
  expect(played).toBeLessThan(300);
  expect(endings.reduce((sum, count) => sum + Number(count), 0)).toBe(played);
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);

  // Ten dice and one set cannot earn six cubes.
  await importPack(page, { ...SMALL, resourceCards: SMALL.resourceCards.map(({ name }) => ({ name, lines: [{ cubes: 6, power: "clear" }] })) });
  await button(page, "How hard is it?").click();
  await expect(page.locator(".trial")).toContainText("Games played: 300 of 300");
  await expect(page.locator(".trial-rate")).toHaveText(/^The bots win \d+% Likely between \d+% and 100%/);
  await expect(page.locator(".trial")).toContainText(/Cards never usedTool 1, .*Tool 8/);
});

test("a pack goes into an embed, with hints, and onto the analysis board", async ({ page, blog }) => {
  await importPack(page, SMALL);
  const snippet = await shared(page, "Embed");
  await page.goto("./#/editor/spill");
  await page.getByRole("combobox", { name: "Pack" }).selectOption(SMALL.name);
  await expect(page.getByRole("combobox", { name: "Win card" })).toHaveText("Mop up (level 4)");
  await page.getByRole("button", { name: /^Analys/ }).click();
  await expect(page.locator(".estimate").first()).toBeVisible();

  await page.goto(await blog(snippet.replace("embed=1", "embed=1&amp;pace=instant")));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".offer").first()).toContainText(/Tool \d/);
  await frame.getByRole("button", { name: "Hint" }).click();
  await expect(frame.locator("body")).toContainText(/Keep Tool \d/);
});

online("a guest plays online with the host's pack", async ({ newRelay, newDevice }) => {
  const [relay, host, guest] = await Promise.all([newRelay(), newDevice(), newDevice()]);
  await importPack(host.page, LARGE);
  await host.button("Play").click();
  await host.button("Play all four").click();
  await host.button("Play online").click();
  await expect(host.page).toHaveURL(/#\/host\//);
  const record = host.page.url().match(/host\/([^/?]+)/)[1];
  await guest.join(await host.host(`${record}?`, [relay]), "Max", "Mia", "Mo");
  await host.start();
  await expect(guest.page.locator(".member").first()).toContainText(/Offshore wildlife|W{38}/);
});
