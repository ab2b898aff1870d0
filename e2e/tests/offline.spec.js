// The service worker: offline play, whole updates, and installing.
import { readdir, readFile } from "node:fs/promises";
import { advance, dropErrors, expect, golden, project, test } from "../support/sites.js";
import { Table } from "../support/table.js";

test.use({ serviceWorkers: "allow" });

const RELEASE = (await readFile(project("dist/index.html"), "utf8")).match(/name="release" content="(\w+)"/)[1];
const NEXT = "0123456789abcdef";
const GAME = "#/play/deep-sea?seats=human,human&seed=1&pace=instant";

const release = (page) => page.locator("meta[name=release]");
const offer = (page) => page.getByRole("button", { name: "New version" });

async function visit(page, address) {
  await page.goto(address);
  await expect(page.getByText("Ready offline")).toBeVisible();
}

/** A host on which `deployed` lists the files that the next release has replaced so far. */
async function deployable(serve) {
  const deployed = new Set();
  const spoiled = new Map();
  const change = ({ body }, path) =>
    spoiled.get(path.split(".").at(-1)) ?? (deployed.has(path) && { body: String(body).replaceAll(RELEASE, NEXT) });
  return { ...(await serve({ change })), deployed, spoiled };
}

test("after one visit under a sub-path, every screen, language and bot works with no network", async ({ page, table, serve }) => {
  const site = await serve({ folders: ["/sea"] });
  const home = `${site.url}sea/`;
  await visit(page, home);
  site.close();

  await page.goto(`${home}index.html?utm_source=chat#/play/deep-sea?seats=easy,medium,hard,human&seed=1&pace=instant`);
  await advance(table, 3);
  await page.goto(`${home}#/play/spill?seats=bot,human,bot,bot&seed=1&pace=instant`);
  expect(await table.settled()).toBe("choice");
  await page.goto(home + (await golden("links.txt"))[0]);
  await page.getByRole("button", { name: "Step through it" }).click();
  await page.goto(`${home}#/saved`);
  await expect(page.locator(".saved-game")).toHaveCount(2);
  for (const language of await readdir(project("locales"))) {
    await page.goto(`${home}#/?lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }

  const built = await readdir(project("dist"), { recursive: true });
  const needed = built.filter((path) => /\.\w+$/.test(path) && !/^(screenshots|service-worker|tidetable\.html)/.test(path));
  const statuses = await page.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)), needed);
  expect(new Set(statuses)).toEqual(new Set([200]));
});

test("with no network, a pack is made, tried out by bots and played", async ({ page, table, serve }) => {
  const site = await serve();
  await visit(page, site.url);
  site.close();
  await page.goto(`${site.url}?again#/packs/spill`);
  await page.getByRole("button", { name: "New pack" }).click();
  await page.getByRole("button", { name: "How hard is it?" }).click();
  await expect(page.locator(".trial-rate")).toContainText("%");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Quick start" }).click();
  expect(await table.settled()).toBe("choice");
});

test("a host that minifies and rewrites files still starts, and works offline", async ({ page, table, serve }) => {
  const squeeze = (body) => String(body).replace(/^\s+/gm, "").replace(/<!--.*?-->/gs, "");
  const site = await serve({ change: ({ body }, path) => /\.(html|css|js|svg)$/.test(path) && { body: squeeze(body) } });
  await visit(page, site.url);
  site.close();
  await page.goto(`${site.url}?again${GAME}`);
  expect(await table.settled()).toBe("choice");
});

test("a new release is offered, interrupts no game, and the game goes on in it", async ({ page, context, table, serve }) => {
  const site = await deployable(serve);
  await visit(page, site.url);
  await page.goto(site.url + GAME);
  const steps = await advance(table, 2);
  const other = new Table(await context.newPage());
  await other.page.goto(site.url + GAME);
  await other.settled();

  site.deployed.add("/index.html").add("/service-worker.js");
  await page.reload();
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(offer(page)).toBeVisible();
  await expect(release(page)).toHaveAttribute("content", RELEASE);
  await offer(page).click();
  await expect(release(page)).toHaveAttribute("content", NEXT);
  await expect(table.root).toHaveAttribute("data-steps", String(steps));

  // The other tab plays on as the old release, whose files it can still have.
  site.close();
  await advance(other);
  await expect(release(other.page)).toHaveAttribute("content", RELEASE);
  expect(await other.page.evaluate(() => window.tidetable.fetchText("./"))).toContain(RELEASE);
  await other.page.close();
  await visit(page, `${site.url}?alone`);
  expect(await page.evaluate(() => caches.keys())).toEqual([`tidetable:/#${NEXT}`]);
});

const HALF_DONE = {
  "the old page": ["html", {}],
  "a missing stylesheet": ["css", { status: 404 }],
  "an older language file": ["ftl", { body: "app-name = An older text" }],
  "a page in place of a picture": ["svg", { headers: { "content-type": "text/html" }, body: "<p>The host's page for anything missing" }],
};

// One fault to a host: the browser also looks for updates by itself, and an attempt that began under one fault
// and ended under the next could rightly find every file whole.
for (const [fault, [extension, response]] of Object.entries(HALF_DONE)) {
  test(`a deploy that is half done, with ${fault}, leaves the old release working`, async ({ page, serve, consoleErrors }) => {
    const site = await deployable(serve);
    await visit(page, site.url);
    const tryUpdate = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
        return worker?.state ?? "redundant";
      });

    site.spoiled.set(extension, response);
    site.deployed.add("/index.html").add("/service-worker.js");
    expect(await tryUpdate()).toBe("redundant");
    await visit(page, `${site.url}?again`);
    await expect(release(page)).toHaveAttribute("content", RELEASE);
    await expect(offer(page)).toBeHidden();

    site.spoiled.clear();
    await expect.poll(tryUpdate).toBe("installed");
    await expect(offer(page)).toBeVisible();
    await dropErrors(page, consoleErrors);
  });
}

test("another app and a second copy on the origin are left alone", async ({ page, table, serve }) => {
  const { url } = await serve({ folders: ["", "/copy"] });
  await visit(page, `${url}copy/`);
  await page.goto(`${url}copy/${GAME}`);
  await table.settled();
  const theirs = await page.evaluate(async () => {
    localStorage.setItem("settings", "another app's");
    await caches.open("another-app");
    return { ...localStorage };
  });

  await visit(page, url);
  await expect(page.getByRole("link", { name: "Continue" })).toBeHidden();
  await page.goto(url + GAME);
  await advance(table);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(theirs);
  const ours = [`tidetable:/#${RELEASE}`, `tidetable:/copy/#${RELEASE}`];
  expect((await page.evaluate(() => caches.keys())).sort()).toEqual(["another-app", ...ours]);
});

test("Ready offline is not said until it is true", async ({ page, serve, consoleErrors }) => {
  let isMissing = true;
  const { url } = await serve({ change: (_, path) => isMissing && path === "/icons/maskable.png" && { status: 404 } });
  const worker = page.context().waitForEvent("serviceworker");
  await page.goto(url);
  await worker;
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing?.state)).toBeUndefined();
  await expect(page.locator(".home")).toBeVisible();
  await expect(page.getByText("Ready offline")).toBeHidden();
  isMissing = false;
  await visit(page, `${url}?again`);
  await dropErrors(page, consoleErrors);
});

test.describe("installing", () => {
  test.use({ serviceWorkers: "block" });

  test("the browser accepts the manifest, whose pictures are as it says", async ({ page, context }) => {
    await page.goto("./");
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons, screenshots } = JSON.parse(data);
    expect(icons.map((icon) => icon.purpose)).toContain("maskable");
    for (const { src, sizes } of [...icons, ...screenshots]) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  });

  test("Install is there while the browser offers it", async ({ page }) => {
    const install = page.getByRole("button", { name: "Install" });
    await page.goto("./");
    await expect(page.locator(".home")).toBeVisible();
    await page.evaluate(() => {
      const prompt = async () => (window.wasPrompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await install.click();
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
    await expect(install).toBeHidden();
  });

  test("on iOS, Install explains how", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }));
    await page.goto("./");
    await page.getByRole("button", { name: "Install" }).click();
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
  });

  test("no control lies under a notch or the home bar", async ({ page, context, table }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const insets = { top: 47, bottom: 34 };
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const game of ["deep-sea", "spill"]) {
      await table.open(`${game}?seed=1`);
      const [menu, choice] = [await page.getByRole("button", { name: "Menu" }).boundingBox(), await table.controls.last().boundingBox()];
      expect(menu.y).toBeGreaterThanOrEqual(insets.top);
      expect(choice.y + choice.height).toBeLessThanOrEqual(844 - insets.bottom);
    }
  });
});
