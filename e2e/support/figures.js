// Making diagrams and annotated games, as a writer does.
import { expect, openShare } from "./sites.js";
import { caughtUp } from "./yew.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Goes from a table to where a figure is written. */
export async function write(page, kind) {
  await button(await openShare(page), kind).click();
  await expect(page.locator(".studio")).toBeVisible();
}

export async function drawArrow(page, from, to) {
  for (const name of ["Arrow", from, to, "Mark"]) await button(page, name).click();
}

/** Opens a figure's or a review's share dialog, on its tab of that name. */
export async function publish(page, way) {
  await button(page, "Share").click();
  await button(page.getByRole("dialog"), way).click();
  await caughtUp(page);
  return page.getByRole("dialog");
}

/** The link or the snippet that the dialog offers. */
export async function published(page, way) {
  const dialog = await publish(page, way);
  const text = await dialog.getByRole("textbox").inputValue();
  await button(dialog, "Close").click();
  await expect(dialog).toBeHidden();
  return text;
}

/** Scrolls to a frame, and waits until its figure is drawn. */
export async function read(frame) {
  await frame.scrollIntoViewIfNeeded();
  const figure = frame.contentFrame().locator(".figure-page[aria-busy=false]");
  await expect(figure.locator(".illustration")).toBeVisible({ timeout: 30_000 });
  return figure;
}
