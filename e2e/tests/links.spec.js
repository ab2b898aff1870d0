import AxeBuilder from "@axe-core/playwright";
import { advance, downloaded, expect, golden, importFile, linkOf, openShare, savedGames, test } from "../support/sites.js";
import { Table } from "../support/table.js";
import { SIZES } from "../support/test.js";

const PEOPLE = "deep-sea?seats=human,human&seed=1";
const count = async (page) => Object.keys(await savedGames(page)).length;

test("friends pass a game back and forth, and each has it once", async ({ page, table, browser }) => {
  const friend = new Table(await browser.newPage({ serviceWorkers: "block" }));
  await table.open("deep-sea?seats=human,easy&seed=1");
  await advance(table, 2);
  const first = await linkOf(page);

  await friend.page.goto(`${first}?pace=instant`);
  await friend.page.getByRole("group", { name: "Who plays Bo" }).getByRole("button", { name: "Person" }).click();
  expect(await count(friend.page)).toBe(0);
  await friend.page.getByRole("button", { name: "Take a seat" }).click();
  await expect(friend.page).toHaveURL(page.url());
  let steps = await advance(friend, 2);

  await page.goto(await linkOf(friend.page));
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  steps = await advance(table, 2);
  await friend.page.goto(await linkOf(page));
  await expect(friend.root).toHaveAttribute("data-steps", String(steps));

  await page.goto(first);
  await page.getByRole("button", { name: "Open my game" }).click();
  await expect(page).toHaveURL(/#\/game\//);
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  expect([await count(page), await count(friend.page)]).toEqual([1, 1]);
  await friend.page.close();
});

test("a link that went another way is kept beside the saved game", async ({ page, table }) => {
  await table.open(PEOPLE);
  await table.playUntil(/take/i, () => 0);
  await table.press(/Take/);
  const link = await linkOf(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await table.press(/Leave/);
  const ours = await savedGames(page);

  await page.goto(link);
  await expect(page.getByText("went another way")).toBeVisible();
  await page.getByRole("button", { name: "Take a seat" }).click();
  await expect(page).toHaveURL(/#\/game\//);
  expect(await savedGames(page)).toMatchObject(ours);
  expect(await count(page)).toBe(2);
});

test("a finished game of either kind is stepped through, and saves nothing unasked", async ({ page, table }) => {
  for (const link of (await golden("links.txt")).slice(0, 2)) {
    await page.goto(`./${link}?pace=instant`);
    await page.getByRole("button", { name: "Step through it" }).click();
    await expect(table.root).toHaveAttribute("data-steps", "0");
    await page.getByRole("button", { name: "Step forward" }).click();
    await expect(table.root).not.toHaveAttribute("data-steps", "0");
  }
  expect(await count(page)).toBe(0);
});

test("a link opens after a chat app has handled it, and one cut short says so", async ({ page }) => {
  const [link] = await golden("links.txt");
  const handled = [
    `${link}.`,
    `?fbclid=1${link}?utm_source=chat`,
    `${link.slice(0, 70)} ${link.slice(70)})`,
    `#${encodeURIComponent(link.slice(1))}`,
  ];
  for (const address of handled) {
    await page.goto(`./${link.slice(0, 100)}`);
    await expect(page.getByRole("alert")).toContainText("The link is cut short");
    await page.goto(`./${address}`);
    await expect(page.getByRole("dialog")).toContainText("Deep Sea Adventure: Finished");
  }
});

test("links use the build's public address, and warn where there is none", async ({ page, table, context, serve }) => {
  const warning = page.getByText("Other people cannot open this address");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(PEOPLE);
  await openShare(page);
  await expect(warning).toBeVisible();

  const named = (body) => String(body).replace('"public-address" content="', "$&https://example.org/sea/");
  const { url } = await serve({ change: ({ body }, path) => path === "/index.html" && { body: named(body) } });
  await page.goto(`${url}#/play/${PEOPLE}`);
  const dialog = await openShare(page);
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^https:\/\/example\.org\/sea\/#\/link\//);
  await dialog.getByRole("button", { name: "Embed" }).click();
  await expect(dialog.getByRole("textbox")).toHaveValue(/^<iframe src="https:\/\/example\.org\/sea\/#/);
  await expect(warning).toBeHidden();
});

test("awkward names stay text, and fit, wherever they go", async ({ page, table, blog }) => {
  const names = ["<img src=x onerror=a()>", `"&'</iframe>\\ 🐙`, "نور الهدى", "Ｗ".repeat(24)];
  const file = JSON.parse((await golden("games.json")).join("\n"));
  file.games = [{ ...file.games[0], steps: file.games[0].steps.slice(0, 30) }];
  file.games[0].players.forEach((player, seat) => (player.name = names[seat]));
  const expectText = async (within) => {
    for (const name of names) await expect(within).toContainText(name);
    await expect(within.locator("img[src=x]")).toHaveCount(0);
    expect(await within.evaluate((shown) => shown.scrollWidth - shown.clientWidth)).toBeLessThanOrEqual(0);
  };

  await page.setViewportSize(SIZES.phone);
  await page.goto("./#/saved");
  await importFile(page, JSON.stringify(file));
  await expectText(page.locator(".library"));
  expect(JSON.parse(await downloaded(page, page.getByRole("button", { name: "Export all" })))).toEqual(file);

  await page.getByRole("link", { name: "Continue" }).click();
  await table.settled();
  expect(await table.cutOff("[data-seat]")).toEqual([]);
  await page.getByRole("button", { name: "Log", exact: true }).click();
  await expectText(page.getByRole("dialog").locator(".log-scroll"));
  await page.keyboard.press("Escape");

  const link = await linkOf(page);
  const dialog = await openShare(page, "Picture");
  await expect(dialog.getByRole("img")).toBeVisible();
  await dialog.getByRole("button", { name: "Embed" }).click();
  const snippet = await dialog.getByRole("textbox", { name: "HTML" }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expectText(page.getByRole("dialog").locator(".sheet-body"));
  await page.goto(await blog(snippet));
  await expect(page.locator("body > *")).toHaveCount(1);
  for (const name of names) await expect(page.frameLocator("iframe").locator("main")).toContainText(name);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the sheets and the list pass axe in ${colorScheme}`, async ({ page }) => {
    const audit = async (part) => expect((await new AxeBuilder({ page }).include(part).exclude("iframe").analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(`./${(await golden("links.txt"))[2]}?pace=instant`);
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit("dialog");
    await page.getByRole("button", { name: "Take a seat" }).click();
    await expect(page).toHaveURL(/#\/game\//);
    await openShare(page, "Embed");
    await audit("dialog");
    await page.goto("./#/saved");
    await expect(page.locator(".saved-game")).toBeVisible();
    await audit("main");
  });
}
