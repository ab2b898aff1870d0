// Where the browser, a frame or the network says no.
import { dropErrors, expect, openShare, test } from "../support/sites.js";
import { Table } from "../support/table.js";

const GAME = "deep-sea?seats=human,human&seed=1";
const send = (dialog) => dialog.getByRole("button", { name: "Send with another app" });

/** A share sheet that is there, and fails with `window.refusal` if that is set. */
function shareSheet(isAllowed) {
  navigator.canShare = () => isAllowed;
  navigator.share = async ({ url }) => {
    window.sent = [...(window.sent ?? []), url];
    if (window.refusal) throw new DOMException("", window.refusal);
  };
}

test("the share sheet is given the link, and its failure is told, but not its cancelling", async ({ page, table }) => {
  await page.addInitScript(shareSheet, true);
  await table.open(GAME);
  const dialog = await openShare(page);
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await send(dialog).click();
  await expect(dialog.getByRole("alert")).toContainText("Copy the link instead");
  await page.evaluate(() => (window.refusal = "AbortError"));
  await send(dialog).click();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await page.evaluate(() => window.sent)).toEqual([link, link]);
});

test("a frame that may not share has no button for it, and the snippet allows it", async ({ page, table }) => {
  await page.addInitScript(shareSheet, false);
  await table.open(GAME);
  const dialog = await openShare(page);
  await expect(dialog.getByRole("textbox", { name: "Link" })).toBeVisible();
  await expect(send(dialog)).toHaveCount(0);
  await dialog.getByRole("button", { name: "Embed" }).click();
  await expect(dialog.locator(".copy-field textarea")).toHaveValue(/allow="[^"]*web-share/);
});

test("an export has a type, and its text can be had where no download begins", async ({ page, site, blog }) => {
  const sandbox = "allow-scripts allow-same-origin allow-popups";
  await page.goto(await blog(`<iframe src="${site.url}#/play/${GAME}&embed=1" sandbox="${sandbox}" width="680" height="520"></iframe>`));
  const opened = page.waitForEvent("popup");
  await page.frameLocator("iframe").getByRole("link", { name: "own tab" }).first().click();
  const table = new Table(await opened);
  await table.settled();
  await table.page.evaluate(() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.type = blob.type), make(blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  const dialog = await openShare(table.page);
  await dialog.getByRole("button", { name: /Export/ }).click();
  await expect.poll(() => table.page.evaluate(() => window.type)).toBe("application/json");
  await dialog.getByRole("button", { name: "No file?" }).click();
  await expect(dialog.getByRole("textbox", { name: "The file’s text" })).toHaveValue(/tidetable-games/);
});

test("a hidden frame draws nothing amiss, and plays once it is shown", async ({ page, site, blog }) => {
  await page.goto(await blog(`<iframe src="${site.url}#/play/${GAME}&embed=1" width="680" height="520" hidden></iframe>`));
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.locator("[data-phase]").waitFor({ state: "attached" });
  await page.locator("iframe").evaluate((frame) => (frame.hidden = false));
  await expect(frame.locator(".tile")).toHaveCount(32);
  expect(await frame.content()).not.toContain("NaN");
});

test("a language that fails to load leaves the one in use, says so, and can be tried again", async ({ page, serve, consoleErrors }) => {
  let isDown = true;
  const site = await serve({ change: (_, path) => isDown && path.endsWith("fr.ftl") && { status: 503 } });
  await page.goto(`${site.url}#/?lang=fr`);
  await expect(page.getByRole("alert")).toContainText("Français could not be loaded");
  await page.getByRole("alert").getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Menu" }).click();
  const list = page.getByRole("dialog").getByRole("combobox").first();
  await list.selectOption("es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await list.selectOption("fr");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("No se pudo cargar «Français»");
  await expect(list).toHaveValue("es");
  isDown = false;
  await list.selectOption("fr");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await dropErrors(page, consoleErrors);
});
