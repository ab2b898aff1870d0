import { readFile } from "node:fs/promises";
import { advance, downloaded, dropErrors, expect, openShare, project, savedGames, test } from "../support/sites.js";
import { Table } from "../support/table.js";

const POST = await readFile(project("examples/blog-post.html"), "utf8");
const GAME = "#/play/deep-sea?seats=human,hard&seed=1&pace=instant&embed=1";

/** The example post, with its embeds pointed at the build under test. */
function post(site) {
  return POST.replaceAll("http://127.0.0.1:8080/", site.url).replaceAll("embed=1", "embed=1&amp;pace=instant");
}

/** Scrolls to an embed, which loads lazily, and waits until it has started. */
async function embed(page, title = "") {
  const element = page.locator(`iframe[title*="${title}"]`).first();
  await element.scrollIntoViewIfNeeded();
  await element.contentFrame().locator("[data-phase]").waitFor();
  return new Table(await (await element.elementHandle()).contentFrame());
}

const TITLES = { position: "from this position", replay: "a replay", fresh: "play a game" };

test("the example post's embeds each keep their own game, and leave the page and the reader's games alone", async ({ page, context, table, site, blog }) => {
  await table.open("deep-sea?seats=human,human");
  const ours = await savedGames(page);
  await context.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, { construct: (made) => ((window.madeSound = true), new made()) });
  });
  await page.setViewportSize({ width: 900, height: 1400 });
  await page.goto(await blog(post(site)));
  const state = () => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);
  const [, , history] = await state();
  await page.frameLocator("iframe").first().locator("[data-phase=choice]").waitFor();
  expect(await state()).toEqual(["BODY", 0, history]);

  for (const title of Object.values(TITLES)) await embed(page, title);
  for (const frame of page.frames()) expect(await frame.evaluate(() => window.madeSound)).toBeUndefined();
  expect((await state())[0]).toBe("BODY");

  const steps = {};
  for (const kind of ["position", "fresh"]) steps[kind] = await advance(await embed(page, TITLES[kind]));
  const watched = await embed(page, TITLES.replay);
  await watched.page.getByRole("button", { name: "Step forward" }).click();
  await expect(watched.root).not.toHaveAttribute("data-steps", "0");
  steps.replay = await watched.steps();
  await page.reload();
  for (const [kind, title] of Object.entries(TITLES)) {
    await expect((await embed(page, title)).root).toHaveAttribute("data-steps", String(steps[kind]));
  }

  const replay = await embed(page, TITLES.replay);
  await replay.page.getByRole("button", { name: "Play on from here" }).click();
  await replay.page.getByRole("button", { name: "Play on", exact: true }).click();
  await advance(replay);
  await replay.page.getByRole("button", { name: "Menu" }).click();
  await replay.page.getByRole("button", { name: "Start again" }).click();
  await expect(replay.page.getByRole("button", { name: "Step forward" })).toBeVisible();
  expect((await state())[2]).toBe(history);
  expect(await savedGames(replay.page)).toEqual(ours);
});

test("every embed fits a column from 320 to 800 px", async ({ page, site, blog }) => {
  await page.goto(await blog(`${post(site)}<style>body { max-width: none; padding: 0 }</style>`));
  for (const title of Object.values(TITLES)) {
    const table = await embed(page, title);
    if (title !== TITLES.replay) await table.settled();
    for (const width of [320, 480, 620, 800]) {
      await page.setViewportSize({ width, height: 700 });
      await embed(page, title);
      await expect.poll(() => table.page.evaluate(() => innerWidth)).toBe(width);
      await expect.poll(() => table.cutOff(".bar .icon-button, .transport > *"), `${title} at ${width}`).toEqual([]);
    }
  }
});

test("an embed far down a page fetches nothing until the reader comes near", async ({ page, site, blog }) => {
  const fetched = [];
  page.on("request", (request) => request.url().startsWith(site.url) && fetched.push(request.url()));
  const farDown = post(site).replace("</title>", "</title><style>html { padding-top: 10000px }</style>");
  await page.goto(await blog(farDown), { waitUntil: "networkidle" });
  expect(fetched).toEqual([]);
  await embed(page, TITLES.position);
  expect(fetched).toContainEqual(expect.stringMatching(/\.wasm$/));
});

test("an embed opens in its own tab with the game so far", async ({ page, context, site, blog }) => {
  await page.goto(await blog(`<iframe title="Game" src="${site.url}${GAME}" width="680" height="600"></iframe>`));
  const table = await embed(page, "Game");
  const steps = await advance(table, 2);
  const opened = context.waitForEvent("page");
  await table.page.getByRole("link", { name: "Open in its own tab" }).click();
  const tab = new Table(await opened);
  await expect(tab.root).toHaveAttribute("data-steps", String(steps));
  await expect(tab.page).toHaveURL(/#\/game\//);
  expect(await advance(table)).toBeGreaterThan(steps);
});

test("the dialog previews each kind, and its snippets work when pasted", async ({ page, table, blog }) => {
  await table.open("deep-sea?seats=human,human&dives=2&seed=1");
  const steps = await advance(table, 3);
  const dialog = await openShare(page, "Embed");
  const history = await page.evaluate(() => window.history.length);
  const snippets = [];
  for (const [kind, shown] of [["This position", steps], ["Replay", 0], ["New game", 1]]) {
    await dialog.getByRole("button", { name: kind }).click();
    await expect(dialog.frameLocator("iframe").locator("[data-phase]")).toHaveAttribute("data-steps", String(shown));
    snippets.push(await dialog.getByRole("textbox").inputValue());
  }
  expect(snippets[2]).toContain("#/play/deep-sea?seats=human,human&amp;dives=2&amp;");
  await dialog.getByText("another set-up").click();
  await dialog.getByRole("switch", { name: /Thin air/ }).click();
  await dialog.getByRole("button", { name: "Start the dive" }).click();
  await expect(dialog.getByRole("textbox", { name: "HTML" })).toHaveValue(/air=20/);
  expect(await page.evaluate(() => [window.history.length, Object.keys(localStorage).filter((key) => /embed|step/.test(key))])).toEqual([history, []]);

  await page.goto(await blog(snippets.join("")));
  await expect(page.locator("iframe[loading=lazy][title^='Deep Sea Adventure']")).toHaveCount(3);
  await expect((await embed(page, TITLES.position)).root).toHaveAttribute("data-steps", String(steps));
});

test("for a blog that strips frames there is a PNG, its alt text and a link to play", async ({ page, table }) => {
  await table.open("spill?seats=human,human,human,human&seed=1");
  const steps = await advance(table, 4);
  const dialog = await openShare(page, "Picture");
  const png = await downloaded(page, dialog.getByRole("link", { name: "Download PNG" }));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 1200]);
  expect(png.length, "more than a blank sheet").toBeGreaterThan(100_000);
  await expect(dialog.getByRole("textbox", { name: "Alt text" })).toHaveValue(/The Spill\. Turn 1/);
  await page.goto(await dialog.getByRole("textbox", { name: "Link to play" }).inputValue());
  await expect(dialog).toBeHidden();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
});

test("a sandboxed frame plays the single file with bots, and shows what it may not copy or download", async ({ page, site, blog, consoleErrors }) => {
  const frame = (file) => `<iframe title="${file}" sandbox="allow-scripts" src="${site.url}${file}${GAME}" width="680" height="600"></iframe>`;
  await page.goto(await blog(frame("tidetable.html") + frame("index.html")));
  const table = await embed(page, "tidetable.html");
  await advance(table, 3);
  await expect(table.root).toContainText("Bo rolled");
  await expect(table.page.locator(".not-kept")).toBeVisible();

  const dialog = await openShare(table.page);
  const selection = () => table.page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value?.slice(selectionStart, selectionEnd);
  });
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect(dialog.getByText("The text is selected")).toBeVisible();
  await expect.poll(selection).toMatch(/tidetable\.html#\/link\/[\w-]+\/$/);
  await dialog.getByRole("button", { name: "Export as a file" }).click();
  await expect(dialog.getByText("If no download began")).toBeVisible();
  await expect.poll(selection).toMatch(/^\{/);
  expect(JSON.parse(await selection()).games[0].steps).toHaveLength(await table.steps());

  await expect(page.frameLocator("[title='index.html']").getByText("can embed tidetable.html")).toBeVisible();
  await dropErrors(page, consoleErrors);
});
