// Other people's pages, workers and browsers.
import { readdir, readFile } from "node:fs/promises";
import { advance, dropErrors, expect, openShare, project, test } from "../support/sites.js";
import { Table } from "../support/table.js";

const GAME = "#/play/deep-sea?seats=human,easy&seed=1&pace=instant";
const PAGE = { status: 200, headers: { "content-type": "text/html" }, body: "<!doctype html><title>Blog</title>" };
const failure = (page) => page.locator("#failure .slate:visible");

/** Ways to put a page into a frame without giving it an address on a host. These run in the blog. */
const FRAMINGS = {
  srcdoc: (frame, html) => (frame.srcdoc = html),
  "sandboxed srcdoc": (frame, html) => Object.assign(frame, { sandbox: "allow-scripts", srcdoc: html }),
  blob: (frame, html) => (frame.src = URL.createObjectURL(new Blob([html], { type: "text/html" }))),
};

for (const [name, fill] of Object.entries(FRAMINGS)) {
  test(`the single file starts, follows its links and plays in a ${name} frame`, async ({ page, blog }) => {
    await page.goto(await blog('<iframe title="Tidetable" width="1000" height="760"></iframe>'));
    const element = await page.$("iframe");
    await element.evaluate(fill, await readFile(project("dist/tidetable.html"), "utf8"));
    const frame = await element.contentFrame();
    await frame.getByRole("link", { name: "Saved games" }).click();
    await expect(frame.getByLabel("Import")).toBeAttached();
    await frame.evaluate((game) => (location.hash = game), GAME);
    const table = new Table(frame);
    await advance(table, 3);
    await expect(table.root).toContainText("Bo rolled");
    expect(frame.url()).toContain("#/game/");
  });
}

test.describe("under a blog's own service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const folder of ["/sea", ""]) {
    test(`a first visit to ${folder}/ offers no new version`, async ({ page, serve }) => {
      const script = 'addEventListener("activate", () => clients.claim()); addEventListener("fetch", () => {});';
      const blog = { "/post.html": PAGE, "/blog.js": { status: 200, headers: { "content-type": "text/javascript" }, body: script } };
      const site = await serve({ folders: ["", folder], change: (_, path) => blog[path] });
      await page.goto(`${site.url}post.html`);
      await page.evaluate(() => navigator.serviceWorker.register("/blog.js"));
      await page.waitForFunction(() => navigator.serviceWorker.controller);

      await page.goto(new URL(`${folder}/`, site.url).href);
      if (folder) {
        await expect(page.getByText("Ready offline")).toBeVisible();
      } else {
        // In the same scope ours waits its turn, as an update would.
        await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
      }
      expect(await page.evaluate(() => window.tidetableOffline.hasUpdate())).toBe(false);
      await expect(page.getByRole("button", { name: "New version" })).toBeHidden();
    });
  }
});

for (const [name, answer] of Object.entries({ "an error": { status: 503 }, "a page": PAGE })) {
  test(`a picture is drawn even when the styles are by then answered with ${name}`, async ({ page, table, serve, consoleErrors }) => {
    let isDown = false;
    await page.goto((await serve({ change: (_, path) => isDown && path.includes("styles-") && answer })).url + GAME);
    await table.settled();
    isDown = true;
    const dialog = await openShare(page, "Picture");
    await expect(dialog.getByRole("link", { name: "Download SVG" })).toHaveAttribute("href", /fill%3D%22rgb\(251/);
    await dropErrors(page, consoleErrors);
  });
}

test("a page that comes in place of the first language is a failure to load", async ({ page, serve, consoleErrors }) => {
  await page.goto((await serve({ change: (_, path) => path.endsWith(".ftl") && PAGE })).url);
  await expect(failure(page).getByText("could not be loaded")).toBeVisible();
  await dropErrors(page, consoleErrors);
});

const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  "reference types": () => (WebAssembly.validate = () => false),
  dialogs: () => delete window.HTMLDialogElement,
};

for (const [name, takeAway] of Object.entries(LACKS)) {
  test(`a browser with no ${name} is told so, and which browsers work`, async ({ page }) => {
    await page.addInitScript(takeAway);
    for (const file of ["index.html", "tidetable.html"]) {
      await page.goto(file);
      await expect(failure(page).getByRole("paragraph")).toHaveText(/too old, or WebAssembly is turned off.*Safari \d/);
    }
  });
}

test("a browser that cannot read the scripts is told which browsers work", async ({ page, serve, consoleErrors }) => {
  await page.goto((await serve({ change: (_, path) => path.endsWith(".js") && { body: "new syntax (" } })).url);
  await page.evaluate(() => document.getAnimations().forEach((wait) => wait.cancel()));
  await expect(page.locator("#adrift").getByText("The oldest browsers that work")).toBeInViewport();
  await dropErrors(page, consoleErrors);
});

test("every language names the oldest browsers that the manual does", async () => {
  const line = async (path, start) => (await readFile(project(path), "utf8")).split("\n").find((line) => line.startsWith(start));
  const versions = (text) => text.match(/\d+(\.\d+)?/g);
  const stated = versions(await line("docs/hosting.md", "The app needs "));
  for (const language of await readdir(project("locales"))) {
    expect(versions(await line(`locales/${language}/boot.ftl`, "boot-oldest")), language).toEqual(stated);
  }
});

test("a visit downloads only the language that it shows", async ({ browser, site }) => {
  const shown = { "zh-CN": "en", zh: "en", "zh-Hans-HK": "en", "zh-SG,fr-CA": "fr", "zh-HK": "zh-Hant", "zh-Hant-CN": "zh-Hant" };
  for (const [tags, language] of Object.entries(shown)) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags.split(","));
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+(?=\.ftl)/) ?? [])));
    await page.goto(site.url);
    await expect(page.locator(".home")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(fetched, tags).toEqual([language]);
    await page.close();
  }
});

for (const way of ["tap", "key"]) {
  test(`a failure with a dialog open has a Reload that answers to a ${way}`, async ({ page, table }) => {
    await page.goto(`./${GAME}`);
    const steps = await advance(table, 2);
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.evaluate(() => window.tidetable.showFailure());
    const reload = failure(page).locator("button");
    await (way === "tap" ? reload.click({ timeout: 20_000 }) : reload.press("Enter"));
    await expect(failure(page)).toBeHidden();
    await expect(table.root).toHaveAttribute("data-steps", String(steps));
  });
}
