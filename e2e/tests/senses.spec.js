// What is heard and seen besides the board: announcements, focus, sound and motion.
import { preferring } from "../support/table.js";
import { expect, test } from "../support/test.js";

/** Everything that the live region is given, in order. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    const note = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((it) => window.heard.push(it.textContent)));
    new MutationObserver(note).observe(document.getElementById("announcer"), { childList: true });
  });
  return () => page.evaluate(() => window.heard);
}

test("each event is announced once, and then the question", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,easy,easy,easy&seed=1");
  await expect(page.locator("#announcer")).toContainText("roll to dive");
  const log = async () => {
    await page.keyboard.press("l");
    await expect(page.getByRole("dialog")).toBeVisible();
    const lines = await page.locator("dialog .log li > :last-child").allTextContents();
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
    return lines;
  };
  const before = await log();
  const heard = await listen(page);
  await table.playUntil(/is over/, preferring(/Turn back/, /Take it/));
  const events = (await log()).slice(before.length);
  expect(events.length).toBeGreaterThan(20);
  await expect.poll(async () => (await heard()).at(-2)).toBe("Dive 1 is over");
  expect((await heard()).filter((line) => events.includes(line))).toEqual(events);
  expect(await heard()).toContain("Your turn, deeper or back?");
});

test("focus survives its control's being removed or disabled", async ({ page, table }) => {
  await page.goto("./#/");
  await page.getByRole("button", { name: "Remove Cy" }).press("Enter");
  await expect(page.locator(".setup :focus")).toHaveCount(1);

  await table.open("deep-sea?seats=human,human&seed=1");
  await table.press("Roll");
  await table.press("Take it");
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(table.choice("Take it")).toBeFocused();
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.getByRole("button", { name: "Keyboard shortcuts" }).press("Enter");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();
});

test("sound can be muted for good, and an embed starts silent", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const notesOfARoll = async (more) => {
    await table.open(`deep-sea?seats=human,human&pace=fast&${more}`);
    const before = await page.evaluate(() => window.notes);
    await table.press("Roll");
    await expect(table.question).toContainText("take this treasure?");
    return (await page.evaluate(() => window.notes)) - before;
  };
  expect(await notesOfARoll("seed=1&embed=1")).toBe(0);
  await page.goto("about:blank");
  expect(await notesOfARoll("seed=1")).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Sound" }).click();
  await page.goto("about:blank");
  expect(await notesOfARoll("seed=1")).toBe(0);
});

test("a win's moment plays once, and not under reduced motion or at the instant pace", async ({ page, table }) => {
  const running = () => page.evaluate(() => document.getAnimations().filter((it) => it.playState === "running").length);
  await table.open("deep-sea?seats=easy,easy&dives=2&seed=1");
  await table.play(preferring());
  await expect(page.locator(".cheer")).toBeAttached();
  expect(await running()).toBe(0);

  await page.goto(`${page.url()}?pace=fast`);
  await page.reload();
  await expect.poll(running, { intervals: [50] }).toBeGreaterThan(10);
  await expect.poll(running).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(page.locator(".cheer")).toBeAttached();
  expect(await page.evaluate(() => document.querySelector(".cheer").getAnimations({ subtree: true }).length)).toBe(0);
});

for (const [game, question] of [["deep-sea?seats=human,human,human", /deeper or back/], ["spill?seats=human", /points left/]]) {
  test(`at 200% zoom, 320 px and sideways, all of ${game} can be scrolled to`, async ({ page, table }) => {
    await table.open(`${game}&seed=1`);
    await table.playUntil(question, preferring(/Take it/));
    for (const [width, height] of [[640, 400], [320, 568], [844, 390], [568, 320], [340, 260]]) {
      await page.setViewportSize({ width, height });
      for (const control of await page.locator(".choice, .bar .is-menu").all()) {
        await control.scrollIntoViewIfNeeded();
        await expect(control, `${width} x ${height}`).toBeInViewport({ ratio: 0.95 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await page.locator(".board").boundingBox()).height, `${width} x ${height}`).toBeGreaterThan(200);
    }
  });
}
