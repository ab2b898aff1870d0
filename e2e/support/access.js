// What every screen owes to everyone, and playing by keyboard alone.
import AxeBuilder from "@axe-core/playwright";
import { expect, SIZES } from "./test.js";
import { drawn } from "./text.js";

const NARROWEST = { width: 320, height: 568 };
/** Small controls that have a full-size equivalent, as docs/accessibility.md lists them. */
const HAS_EQUIVALENT = ".wedge, .sail, .target, .plot *, p a";

async function violations(page, only) {
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude(".sprite").exclude("iframe");
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`));
}

function tooSmall(page) {
  return page.evaluate((excused) => {
    const top = document.querySelector("dialog[open]") ?? document.querySelector("#app");
    const controls = [...top.querySelectorAll("button, a[href], input, select, summary")];
    return controls
      .filter((control) => control.checkVisibility() && !control.matches(`${excused}, [inert] *`))
      .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => `${control.offsetWidth}x${control.offsetHeight} ${control.outerHTML.slice(0, 110)}`);
  }, HAS_EQUIVALENT);
}

function tooWide(page) {
  return page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body, .prompt, .bar")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || "the page");
  });
}

async function show(page, size, colorScheme) {
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme });
  await drawn(page);
}

/** Checks the screen as it stands, on a desktop and a phone, in light and dark. */
export async function audit(page, screen) {
  const expectNone = (found, where) => expect.soft(found, `${screen}, ${where}`).toEqual([]);
  await show(page, NARROWEST, "dark");
  expectNone(await tooWide(page), "320 px wide");
  await show(page, SIZES.phone, "dark");
  expectNone(await violations(page), "on a dark phone");
  expectNone(await tooSmall(page), "under a finger");
  await show(page, SIZES.desktop, "dark");
  expectNone(await violations(page, ["color-contrast"]), "on a dark desktop");
  await show(page, SIZES.desktop, "light");
  expectNone(await violations(page), "on a light desktop");
}

/** Opens a dialog by its button, audits it, and closes it. */
export async function auditDialog(page, opener, screen) {
  await opener.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await audit(page, screen);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The phase and the choices, once the table waits for a person and the focus shows. */
function focusedQuestion() {
  const { phase } = document.querySelector("[data-phase]")?.dataset ?? {};
  const focused = document.querySelector(":is(button, .prompt):focus-visible");
  if (window.dueTimers.size > 0 || !phase || phase === "busy") return false;
  if (!focused || getComputedStyle(focused).outlineStyle === "none") return false;
  const choices = [...document.querySelectorAll(".choice[data-step]")];
  return { phase, choices: choices.map((it) => [it.textContent, it.getAttribute("aria-keyshortcuts")]) };
}

/** Plays to the end by the number keys of the labels in `wishes`, or failing those by Enter. */
export async function playByKeys(page, wishes) {
  for (;;) {
    const asked = await page.waitForFunction(focusedQuestion, null, { timeout: 30_000 });
    const { phase, choices } = await asked.jsonValue();
    if (phase === "over") return;
    const wished = wishes.map((wish) => choices.find(([label]) => wish.test(label))).find(Boolean);
    await page.keyboard.press(wished?.[1] ?? "Enter");
  }
}
