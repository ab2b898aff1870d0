// The Spill on a small phone: what is in view, and what a tap does.
import AxeBuilder from "@axe-core/playwright";
import { Crew } from "../support/spill.js";
import { preferring } from "../support/table.js";
import { SIZES, expect, test } from "../support/test.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

async function begin(table, address = "seed=3&seats=human,bot,bot,bot") {
  await table.open(`spill?${address}`);
  await table.playUntil(/points left/, () => 0);
  return new Crew(table);
}

const whole = (part) => expect(part).toBeInViewport({ ratio: 1 });
const unscrolled = (part) => part.evaluate((it) => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth + 1);

async function openSetup(page) {
  await page.goto("./#/?pace=instant");
  await page.locator(".box", { hasText: "The Spill" }).locator(".pick").click();
}

test("a new game is first drawn at its first question", async ({ page, table }) => {
  await page.addInitScript(() => {
    const phase = () => document.querySelector("[data-phase]")?.dataset.phase;
    new MutationObserver(() => (window.firstPhase ??= phase())).observe(document, { childList: true, subtree: true });
  });
  await table.open("spill?seats=human&pace=normal");
  expect(await page.evaluate(() => window.firstPhase)).toBe("choice");
});

test("a turn can be planned with no sheet open, after a recap", async ({ page, table }) => {
  const crew = await begin(table);
  await crew.endTurn();
  await expect(page.locator(".of-goals")).toContainText(/empty the bag: \d+.*Remove 9 dice \d\/9.*Set needs/);
  await expect(page.locator(".of-dangers")).toContainText(/Next spill \d.*Spill-outs \d\/6.*Sick bay \d/);
  await expect(page.locator(".recap")).toContainText(/^Since you played.*\d+ dice fell.*Bo re/);
  await expect(page.locator(".words p")).toContainText("Pick a sector on the ring to sail there.");
  await expect(page.locator(".team button.card")).toHaveCount(4);
  for (const part of await page.locator(".needed [role=img], .beds .bed, .team .card, .recap, .words p").all()) await whole(part);
  for (const part of [".words p", ".recap", ".team .hand"]) expect(await unscrolled(page.locator(part)), part).toBe(true);
});

test("the ticker runs in the log's order", async ({ page, table }) => {
  await page.clock.install();
  const crew = await begin(table, "seed=3&seats=human,bot,bot,bot&pace=fast");
  await table.press("End turn");
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.choice("End turn anyway").dispatchEvent("click");
  const lines = page.locator(".story p");
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await lines.last().textContent()).toMatch(/^Oil lands/);
  }).toPass({ intervals: [0] });
  const ticker = await lines.allTextContents();
  await page.clock.resume();
  await table.settled();
  expect((await crew.log()).join("|")).toContain(ticker.join("|"));
});

test("a hint is whole, leaves the ring and cards in view, and goes when another move is played", async ({ page, table }) => {
  await begin(table);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await whole(page.getByRole("button", { name: "Play this turn" }));
  expect(await unscrolled(page.locator(".hint > div"))).toBe(true);
  const { y } = await page.locator(".hint").boundingBox();
  for (const part of [".ring", ".team .hand"]) {
    const box = await page.locator(part).boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(y);
  }
  const first = await page.locator(".hint li", { hasNotText: "extra" }).first().textContent();
  await table.press(/dolphin/.test(first) ? /^turtle Rescue/ : /^dolphin Rescue/);
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("a second tap where End turn was keeps the turn", async ({ page, table }) => {
  await begin(table);
  const steps = await table.steps();
  for (const size of [page.viewportSize(), SIZES.embed, SIZES.desktop]) {
    await page.setViewportSize(size);
    const { x, y, width, height } = await table.choice("End turn").boundingBox();
    await table.press("End turn");
    const anyway = await table.choice("End turn anyway").boundingBox();
    expect(anyway.x + anyway.width <= x + 1 || anyway.y >= y + height || anyway.x >= x + width).toBe(true);
    await table.press("Keep playing");
  }
  expect(await table.steps()).toBe(steps);
});

test("a card's rescue never guesses between a sector's two animals", async ({ page, table }) => {
  await page.setViewportSize(SIZES.desktop);
  await table.open("spill?seed=3&specialists=vet,hazmat,captain,biologist");
  const crew = new Crew(table);
  await table.playUntil(/points left/, preferring(/Rescue Boats/));
  const sectors = () => page.locator(".ring .wedge").evaluateAll((all) => all.map((it) => it.ariaLabel));
  // Each ship removes the nearest die, until three have earned a cube.
  while (!(await crew.asks(/place the cube/))) {
    const names = await sectors();
    const ship = names.indexOf(await page.locator(".ring .wedge[tabindex='0']").getAttribute("aria-label"));
    const oily = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((by) => names.at((ship + by) % 24)).find((it) => !/no oil/.test(it));
    if (oily) await crew.actIn(oily.split(":")[0], /^Remove/);
    await table.settled();
    if (await crew.asks(/points? left/)) await crew.endTurn();
  }
  await crew.offer("Rescue Boats", "any animal");
  await page.locator(".card.ready").click();
  const use = await table.choice(/^Use/).boundingBox();
  await table.press(/^Use/);
  expect((await table.choice("Stop here").boundingBox()).x).toBeGreaterThanOrEqual(use.x + use.width);
  const steps = await table.steps();
  const [, sector, inner] = (await sectors()).map((it) => it.match(/^(.+): no oil. One (\w+)\. One \w+\./)).find(Boolean);
  await crew.sector(sector).click();
  await crew.sector(sector).click();
  await expect(page.locator(".words p")).toContainText("has two animals");
  expect(await table.steps()).toBe(steps);
  await table.press(new RegExp(`^${inner} Rescue`));
  expect((await crew.log()).join(" ")).toContain(`rescues the ${inner} in ${sector}`);
});

test("a loss shows the figures that caused it", async ({ page, table }) => {
  await table.open("spill?seed=3&difficulty=hard");
  await table.play(preferring(/End turn anyway/, /End turn/));
  await expect(page.locator(".result header")).toContainText(/\d spill-outs: \w+ \d|\d of one species|all 6 species/);
  await whole(page.locator(".result .gauge"));
});

test("ships stay inside the board, and Sail buttons are named as they read", async ({ page, table }) => {
  await begin(table);
  for (const size of [page.viewportSize(), SIZES.embed, SIZES.desktop, SIZES.phone]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const [ring, board] = await Promise.all([".ring", ".overview"].map((it) => page.locator(it).boundingBox()));
      // The largest ship reaches this far from the rig, in the ring's 700 units.
      expect((ring.width * 2 * 361) / 700).toBeLessThanOrEqual(Math.min(board.width, board.height));
    }).toPass();
  }
  await expect(page.locator(".fan .sail").first()).toHaveAccessibleName(/^Sail to \w+ \d Points: 1/);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withRules("label-content-name-mismatch").analyze();
  expect(violations).toEqual([]);
});

test("a newcomer gets a bot crew, with the mode and difficulty in view, and an address four people", async ({ page, table }) => {
  await openSetup(page);
  const start = await page.getByRole("button", { name: "Quick start" }).boundingBox();
  for (const name of ["With bots", "Easy"]) {
    const chosen = page.getByRole("button", { name, exact: true, pressed: true });
    await whole(chosen);
    const { y, height } = await chosen.boundingBox();
    expect(y + height).toBeLessThan(start.y);
  }
  await table.open("spill?seed=1");
  await expect(page.locator(".crew .mark.human")).toHaveCount(4);
});

test("Quick start keeps the name and the mode", async ({ page }) => {
  await openSetup(page);
  await page.getByRole("button", { name: "Full set-up" }).click();
  await page.locator(".posting input").first().fill("Margaret");
  for (const [mode, bots] of [["Play all four", 0], ["With bots", 3]]) {
    await page.getByRole("button", { name: mode }).click();
    await page.goto("about:blank");
    await openSetup(page);
    await page.getByRole("button", { name: "Quick start" }).click();
    await expect(page.locator(".crew .name").first()).toHaveText("Margaret");
    await expect(page.locator(".crew .mark.bot")).toHaveCount(bots);
    await openSetup(page);
  }
});
