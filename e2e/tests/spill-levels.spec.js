// The Spill's crews, its five levels, and the ladder of win cards.
import { audit } from "../support/access.js";
import { expectLegible, STILL_PHONE } from "../support/legible.js";
import { at, shown } from "../support/screens.js";
import { downloaded } from "../support/sites.js";
import { preferring } from "../support/table.js";
import { expect, test } from "../support/test.js";
import { caughtUp } from "../support/yew.js";

test.use(STILL_PHONE);

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openForm(page) {
  await page.goto("./#/?pace=instant");
  await page.locator(".box", { hasText: "The Spill" }).getByRole("button", { name: "New game" }).click();
}

async function exported(page) {
  await page.goto("./#/saved");
  return JSON.parse(await downloaded(page, page.getByRole("button", { name: "Export all" }))).games;
}

/** Veterans can carry a person who only ends turns, though not every time. */
async function beCarried(table) {
  for (let seed = 1; ; seed++) {
    await table.page.goto("about:blank");
    await table.open(`spill?seats=human,bot,bot,bot&card=hold-the-line&seed=${seed}`);
    await table.play(preferring(/End turn anyway/, /End turn/));
    if (/The sea is saved/.test(await table.page.locator(".result").textContent())) return;
  }
}

test("the form says how often the chosen crew wins, remembers it, and seats it", async ({ page, table }) => {
  await openForm(page);
  const prospect = page.locator(".prospect");
  const percent = async (crew) => {
    await expect(prospect).toContainText(`Four ${crew} win`);
    await caughtUp(page);
    return Number((await prospect.textContent()).match(/(\d+)%/)[1]);
  };
  await button(page, "Hard").click();
  const weaker = await percent("deckhands");
  await button(page, "Veteran bots").click();
  expect(await percent("veterans")).toBeGreaterThan(weaker);

  await page.reload();
  await expect(button(page, "Veteran bots")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Deckhand bots").click();
  await button(page, "Disaster").click();
  await button(page, "Full set-up").click();
  await expect(prospect).toHaveText(/^Four deckhands won \d+ of 60 trial games/, { timeout: 30_000 });
  await button(page, "With bots").click();
  await button(page, "Quick start").click();
  await table.settled();
  const [game] = await exported(page);
  expect(game.players.map((player) => player.playedBy)).toEqual(["human", "medium", "medium", "medium"]);
  expect([game.edition, game.setup.track, game.setup.bytes]).toEqual([2, "disaster", undefined]);
});

test("a win climbs the ladder, and Your record starts any card", async ({ page, table }) => {
  test.slow();
  await beCarried(table);
  await expect(page.locator(".ladder")).toHaveText("Win cards: 1 of 9");
  const result = page.url().split("#/")[1];
  await expectLegible(table, [[[], { "a win": [shown(".ladder")] }]], (view) => audit(page, view));

  await at(result)(table);
  await table.press(/Next card\s*First Response/);
  await expect(table.root).toHaveAttribute("data-phase", "choice");
  await table.playUntil(/points left/, () => 0);
  await expect(page.locator(".stakes .to-win")).toContainText("First Response");

  await page.goto("./#/record");
  await expect(page.locator(".ticked")).toHaveText(/^Hold the Line/);
  await page.getByRole("link", { name: /^The Ark/ }).click();
  await table.playUntil(/points left/, () => 0);
  await expect(page.locator(".stakes .to-win")).toContainText("The Ark");
  await expect(page.locator(".crew .mark.bot")).toHaveCount(3);
});
