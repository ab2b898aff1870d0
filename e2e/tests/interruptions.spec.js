// What happens in the middle of play: reloads, sleeps, late replies and clumsy fingers.
import { advance, expect, linkOf, savedGames, test } from "../support/sites.js";
import { preferring } from "../support/table.js";

/** The step codes of the one saved game, in hexadecimal. Nothing else in the record is compared. */
async function savedSteps(page) {
  const [save] = Object.values(await savedGames(page));
  const bytes = Buffer.from(save.split(";")[5], "base64url");
  let at = 22 + (bytes[5] & 1) * 8;
  for (let players = bytes[at++]; players > 0; players -= 1) at += 2 + bytes[at + 1];
  at += 1 + bytes[at];
  return bytes.subarray(at + 2, -4).toString("hex").replace(/0$/, "");
}

/** Lets a test hold back the worker's replies, release them, and count workers. */
function watchWorkers() {
  const state = (window.workers = { all: [], held: [], isHolding: false });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      state.all.push(this);
      this.addEventListener("message", (event) => {
        if (!state.isHolding) return;
        event.stopImmediatePropagation();
        state.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
  state.release = () => {
    state.isHolding = false;
    state.held.splice(0).forEach((reply) => reply());
  };
}

/** Plays a person against a bot until a reply of the bot's is being held back. */
async function holdBotsReply(page, table) {
  await page.addInitScript(watchWorkers);
  await table.open("deep-sea?seats=human,easy&seed=1");
  await table.playUntil(/take/i, () => 0);
  await page.evaluate(() => (window.workers.isHolding = true));
  await table.choice(/Take/).click();
  await page.waitForFunction(() => window.workers.held.length > 0);
}

test("a reload in the middle of a roll keeps the roll", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&pace=slow");
  const before = await table.steps();
  await table.controls.first().click();
  await expect(table.root).toHaveAttribute("data-steps", String(before + 1));
  const rolled = await savedSteps(page);
  await page.reload();
  await table.settled();
  expect([await table.steps(), await savedSteps(page)]).toEqual([before + 1, rolled]);
});

test("a step is saved before it is shown, however slow the device", async ({ table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  const wasSaved = await table.root.evaluate((root) => {
    // Yew stops for a timer whenever this clock says that it has been busy.
    let now = Date.now();
    Date.now = () => (now += 20);
    const before = JSON.stringify(localStorage);
    root.querySelector("[data-step]").click();
    return new Promise((shown) => {
      const look = () => shown(JSON.stringify(localStorage) !== before);
      new MutationObserver(look).observe(root, { attributeFilter: ["data-steps"] });
    });
  });
  expect(wasSaved).toBe(true);
});

test("a reload in a bot's turn keeps the position, and the bot goes on", async ({ page, table }) => {
  await holdBotsReply(page, table);
  const [steps, codes] = [await table.steps(), await savedSteps(page)];
  await page.reload();
  expect(await table.settled()).toBe("choice");
  expect(await table.steps()).toBeGreaterThan(steps);
  expect(await savedSteps(page)).toMatch(new RegExp(`^${codes}`));
});

test("a bot's reply is dropped after leaving the table or starting a new game", async ({ page, table }) => {
  await holdBotsReply(page, table);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home")).toBeVisible();
  const left = await savedGames(page);
  await table.open("deep-sea?seats=human,human&seed=1");
  const steps = await table.steps();
  await page.evaluate(() => window.workers.release());
  expect(await linkOf(page)).toContain("#/link/");
  expect(await table.steps()).toBe(steps);
  expect(await savedGames(page)).toMatchObject(left);
});

test("a bot's reply is dropped after undo", async ({ page, table }) => {
  await page.addInitScript(watchWorkers);
  await table.open("deep-sea?seats=human,human&seed=1");
  const undo = page.getByRole("button", { name: "Undo" });
  const isBosChoice = async () => /^Bo, deeper/.test(await table.question.textContent()) && undo.isEnabled();
  expect(await table.play(preferring(/Take/), isBosChoice)).toBe(true);
  await page.evaluate(() => (window.workers.isHolding = true));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("group", { name: "Who plays Bo" }).getByRole("button", { name: "Bot" }).click();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => window.workers.held.length > 0);
  const steps = await table.steps();
  await undo.click();
  await expect(table.root).toHaveAttribute("data-steps", String(steps - 1));
  await page.evaluate(() => window.workers.release());
  expect([await table.settled(), await table.steps()]).toEqual(["choice", steps - 1]);
});

test("a worker that dies is replaced", async ({ page, table }) => {
  await holdBotsReply(page, table);
  await page.evaluate(() => {
    window.workers.isHolding = false;
    window.workers.all[0].terminate();
    window.workers.all[0].dispatchEvent(new Event("error"));
  });
  expect(await table.settled()).toBe("choice");
  expect(await page.evaluate(() => window.workers.all.length)).toBe(2);
});

test("a double click or a held key answers one question only", async ({ page, table }) => {
  await table.open("deep-sea?seats=human,human&seed=1");
  const start = await table.steps();
  // The second click comes only once the next question's buttons are there.
  await table.controls.first().evaluate(async (button) => {
    const click = (target, detail) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    const early = new MouseEvent("click", { bubbles: true, detail: 2 });
    click(button, 1);
    while (button.isConnected || !document.querySelector("[data-phase=choice]")) await new Promise(requestAnimationFrame);
    document.querySelector("[data-step]").dispatchEvent(early);
  });
  expect([await table.settled(), await table.steps()]).toEqual(["choice", start + 1]);

  for (const key of ["1", "Enter"]) {
    await table.controls.first().focus();
    await page.keyboard.down(key);
    await table.settled();
    const steps = await table.steps();
    for (let repeat = 0; repeat < 3; repeat += 1) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect([await table.settled(), await table.steps()]).toEqual(["choice", steps]);
  }
  expect(await table.steps()).toBe(start + 3);
});

test("a tap as the buttons change lands on nothing", async ({ table }) => {
  await table.open("deep-sea?seats=human,human&seed=1&pace=fast");
  const takesTaps = await table.controls.first().evaluate(async (button) => {
    const next = new Promise((found) => {
      const look = () => !button.isConnected && document.querySelector(".choice.go") && found(document.querySelector(".choice.go"));
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    button.click();
    const fresh = await next;
    const { x, y, width, height } = fresh.getBoundingClientRect();
    return fresh.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(takesTaps).toBe(false);
});

test("play resumes after an hour asleep, and after Back", async ({ page, context, table }) => {
  await holdBotsReply(page, table);
  const browser = await context.newCDPSession(page);
  await browser.send("Page.setWebLifecycleState", { state: "frozen" });
  await browser.send("Page.setWebLifecycleState", { state: "active" });
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    window.workers.release();
  });
  const steps = await advance(table);

  await page.getByRole("link", { name: "Home" }).click();
  await page.goBack();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  await page.goto("about:blank");
  await page.goBack();
  await expect(table.root).toHaveAttribute("data-steps", String(steps));
  expect(await advance(table)).toBeGreaterThan(steps);
});
