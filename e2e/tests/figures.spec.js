import { button, drawArrow, publish, published, read, write } from "../support/figures.js";
import { advance, downloaded, expect, golden, importFile, openShare, savedGames, test } from "../support/sites.js";
import { Table, preferring } from "../support/table.js";
import { caughtUp } from "../support/yew.js";

const PHONE = { width: 390, height: 664 };
const MARKUP = `<img src=x onerror=alert(1)> "50% & more?" 引き返す.`;
const [DIVE, SPILL] = (await golden("links.txt")).map((link) => link.replace("/link/", "/watch/"));

/** The colour of a picture's top left corner, and how many colours it has. */
function colours(page, type, bytes) {
  return page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return { corner: [...data.slice(0, 4)], count: new Set(new Uint32Array(data.buffer)).size };
  }, `data:${type};base64,${bytes.toString("base64")}`);
}

test("a diagram is made by tapping on a phone, and is played on from", async ({ page, table, blog }) => {
  await page.setViewportSize(PHONE);
  await table.open("deep-sea?seats=human,human&seed=1");
  await table.playUntil(/deeper or back/, preferring(/Take it/));
  const steps = await table.steps();
  await write(page, "Make a diagram");
  for (const name of ["Depth 9", "Depth 12", "Depth 12"]) await button(page, name).click();
  await drawArrow(page, "Depth 3", "Submarine");
  await page.getByLabel("Caption").fill(MARKUP);
  await page.getByRole("switch", { name: "Show the odds" }).click();
  await page.reload();
  await expect(page.getByLabel("Caption")).toHaveValue(MARKUP);
  expect(await published(page, "Link")).toMatch(/#\/diagram\/[\w-]+\/\?marks=9,3-0&caption=.*&odds=1$/);

  const snippet = await published(page, "Embed");
  const ours = await savedGames(page);
  await page.goto(await blog(snippet));
  const figure = await read(page.locator("iframe"));
  await expect(figure.locator(".figure-comment")).toHaveText(MARKUP);
  await expect(figure.locator(".drawn-ring, .drawn-arrow, img")).toHaveCount(2);
  await expect(figure).toContainText("An arrow: Depth 3 to Submarine.");
  const odds = await figure.locator(".figure-odds li").allTextContents();
  expect(odds).toEqual([expect.stringMatching(/^Dive deeper: \d+%/), expect.stringMatching(/^Turn back: \d+%/)]);

  await button(figure, "Play on from here").click();
  await button(figure, "Play on").click();
  const played = new Table(page.frames()[1]);
  await expect(played.root).toHaveAttribute("data-steps", String(steps));
  expect(await advance(played)).toBeGreaterThan(steps);
  await button(played.page, "Menu").click();
  await button(played.page, "Start again").click();
  await expect(figure.locator(".figure-comment")).toHaveText(MARKUP);
  expect(await savedGames(played.page)).toEqual(ours);
});

test("a diagram of The Spill stays where chance is due, and is marked by keyboard", async ({ page }) => {
  await page.clock.install();
  await page.goto(`./${SPILL}?step=70`);
  await write(page, "Make a diagram");
  await button(page, "East 2").press("Enter");
  await drawArrow(page, "North 3", "North 6");
  const link = await published(page, "Link");
  expect(link).toContain("?marks=E2,N3-N6&");
  await page.goto(link);
  await expect(page.getByRole("button", { name: "Play on from here" })).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(page.locator(".figure-page")).toHaveAttribute("data-steps", "70");
  await page.goto(link.replace("E2,", "E7,"));
  await expect(page.getByRole("alert")).toContainText(/“E7” is not a mark.*N1, N2/);
});

test("a picture is of the board alone, at the size and in the theme that are chosen", async ({ page }) => {
  await page.goto(`./${DIVE.replace("watch", "diagram")}?marks=4`);
  const dialog = await publish(page, "Picture");
  await expect(dialog.getByRole("textbox", { name: "Alt text" })).toHaveValue(/Deep Sea Adventure.*Marked: Depth 4\./);
  await dialog.getByLabel("Size in pixels").selectOption("800 × 500");
  for (const [theme, sky] of [["Dark", [13, 26, 43, 255]], ["Light", [251, 236, 205, 255]]]) {
    await button(dialog, theme).click();
    const png = await downloaded(page, dialog.getByRole("link", { name: "Download PNG" }));
    const svg = await downloaded(page, dialog.getByRole("link", { name: "Download SVG" }));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([800, 500]);
    expect(String(svg)).toContain("<title>The board in a game of");
    expect(String(svg)).not.toMatch(/foreignObject|<use|var\(|class=/);
    for (const picture of [await colours(page, "image/png", png), await colours(page, "image/svg+xml", svg)]) {
      expect(picture.corner).toEqual(sky);
      expect(picture.count).toBeGreaterThan(200);
    }
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});

test("an annotated game has a range, comments and a question, and travels as an embed and a file", async ({ page, blog }) => {
  await page.goto(`./${DIVE}?step=20`);
  await write(page, "Annotate the game");
  const step = async (count) => {
    for (let done = 0; done < count; done += 1) {
      await button(page, "Step forward").click();
      await caughtUp(page);
    }
    return page.locator(".figure-page").getAttribute("data-steps");
  };
  await button(page, "Begin here").click();
  await page.getByLabel("Title").fill("A <b>short</b> dive");
  await page.getByLabel("Comment").fill(MARKUP);
  const asked = await step(2);
  await page.getByLabel("Question to the reader").fill("Who gets home?");
  for (const [label, answer] of [["Answer 1", "Ana"], ["Answer 2", "Nobody"]]) {
    // The first letter adds a row, which must not take the rest.
    await page.getByLabel(label).pressSequentially(answer);
    await expect(page.getByLabel(label)).toHaveValue(answer);
    await expect(page.getByLabel(label)).toBeFocused();
  }
  await page.getByLabel("Right", { exact: true }).nth(1).check();
  await page.getByLabel("Comment").fill("The air runs out.");
  await button(page, "Depth 5").click();
  const last = await step(3);
  await button(page, "End here").click();
  const [link, snippet] = [await published(page, "Link"), await published(page, "Embed")];
  const file = await downloaded(page, button(await publish(page, "Link"), "Export as a file"));

  await page.evaluate(() => localStorage.clear());
  await page.goto("./#/drafts");
  await importFile(page, file.subarray(0, 300));
  await expect(page.getByRole("status")).toContainText("cut short");
  await importFile(page, Buffer.from(`\ufeff${file}`.replaceAll("\n", "\r\n"), "utf16le"));
  await expect(page.getByLabel("Comment")).toHaveValue(MARKUP);
  expect(await published(page, "Link")).toBe(link);
  await page.getByRole("link", { name: "Drafts" }).click();
  await button(page, "Delete A <b>short</b> dive").click();
  await button(page, "Undo delete").click();
  await expect(page.getByRole("listitem")).toHaveText([/^A <b>short<\/b> dive/]);

  await page.setViewportSize(PHONE);
  await page.goto(await blog(snippet));
  const figure = await read(page.getByTitle("A <b>short</b> dive"));
  await expect(figure.locator(".figure-comment")).toHaveText(MARKUP);
  await expect(button(figure, "Step back")).toBeDisabled();
  await figure.getByRole("slider").press("End");
  await expect(figure).toHaveAttribute("data-steps", asked);
  await expect(figure).not.toContainText("The air runs out.");
  await expect(figure.locator(".drawn-ring")).toHaveCount(0);
  await button(figure, "Ana").click();
  await expect(figure).toContainText(/another: Nobody.*The air runs out\./);
  await expect(figure.locator(".drawn-ring")).toHaveCount(1);
  await figure.getByRole("slider").press("End");
  await expect(figure).toHaveAttribute("data-steps", last);
  await expect(button(figure, "Step forward")).toBeDisabled();
});

test("text stops at its limit, and a link that is too long for chat apps says so", async ({ page }) => {
  await page.goto(`./${DIVE}?step=20`);
  await write(page, "Make a diagram");
  await page.getByLabel("Caption").focus();
  await page.keyboard.insertText("海".repeat(700));
  await expect(page.getByText("600/600")).toBeVisible();
  const link = await published(page, "Link");
  await expect(await publish(page, "Link")).toContainText(`This link has ${link.length.toLocaleString("en")} characters`);
  await page.goto(link.replace("caption=", "caption=x"));
  await expect(page.getByRole("alert")).toContainText("at most 600 characters");
});

test("the log is exported as text and as Markdown", async ({ page }) => {
  await page.goto(`./${SPILL}`);
  const dialog = await openShare(page);
  await button(dialog, "The log as text").click();
  const text = await dialog.getByRole("textbox", { name: "Log" }).inputValue();
  await button(dialog, "Markdown").click();
  const markdown = String(await downloaded(page, button(dialog, "Download the log")));
  expect(markdown).toMatch(/^# The Spill\n[^]*\n## Turn 2/);
  expect(markdown.replace(/^(#+|-) |\\/gm, "")).toBe(text);
});

test("ten diagrams download the app once, and each starts only when it is near", async ({ page, serve, blog }) => {
  const asked = [];
  // As GitHub Pages answers.
  const site = await serve({
    change: ({ headers }, path) => (asked.push(path), { headers: { ...headers, "cache-control": "max-age=600" } }),
  });
  await page.setViewportSize(PHONE);
  await page.goto(`./${DIVE.replace("watch", "diagram")}`);
  const snippet = (await published(page, "Embed")).replace(/src="[^#]*/, `src="${site.url}`);
  await page.goto(await blog(`<p style="height:400px">Words</p>${snippet}`.repeat(10)));
  const frames = await page.locator("iframe").all();
  await read(frames[0]);
  const loaded = () => page.frames().filter((frame) => frame.url().startsWith(site.url));
  await expect.poll(() => loaded()[2]?.evaluate(() => Boolean(window.tidetable))).toBe(true);
  await read(frames[1]);
  await expect(frames[2].contentFrame().locator("#splash")).toBeAttached();
  expect(loaded().length).toBeLessThan(10);
  for (const frame of frames) await read(frame);
  expect(loaded()).toHaveLength(10);
  expect(asked.filter((path) => path.endsWith(".wasm"))).not.toEqual([]);
  expect(asked).toEqual([...new Set(asked)]);
});

test("a review is shared as a link and an embed, and its graph as a picture", async ({ page, blog }) => {
  test.slow();
  await page.goto(`./${DIVE.replace("watch", "review")}`);
  const headline = await page.locator(".review h1").textContent();
  expect(await published(page, "Link")).toContain(DIVE.replace("watch", "review"));
  const snippet = await published(page, "Embed");
  await expect(page.locator(".review")).toHaveAttribute("data-rated", "true", { timeout: 120_000 });
  const dialog = await publish(page, "Picture");
  const svg = String(await downloaded(page, dialog.getByRole("link", { name: "Download SVG" })));
  expect(svg.match(/<polyline/g)).toHaveLength(8);
  expect(svg).toContain("<title>A graph: Chance to win");
  await page.goto(await blog(snippet));
  await expect(page.frameLocator("iframe").locator(".review h1")).toHaveText(headline);
  expect(await savedGames(page.frames()[1])).toEqual({});
});

test("the page has a picture for the preview of a link", async ({ page, request }) => {
  await page.goto("./");
  const picture = await request.get(await page.locator("[property='og:image']").getAttribute("content"));
  expect([picture.status(), picture.headers()["content-type"]]).toEqual([200, "image/png"]);
});
