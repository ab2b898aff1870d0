// The screens of online play can be read and reached, and cost nothing until they are wanted.
import { audit } from "../support/access.js";
import { expectLegible, STILL_PHONE } from "../support/legible.js";
import { BRISKLY, byTurn, DIVE, expect, test } from "../support/online-test.js";
import { at, close, LONG_NAMES, press, sheet, shown } from "../support/screens.js";

const TWO = `${DIVE}human,friend`;

test("every screen of online play is legible and accessible", async ({ newRelay, newDevice }) => {
  test.slow();
  const [relay, host, guest] = await Promise.all([newRelay(), newDevice(STILL_PHONE), newDevice(STILL_PHONE)]);
  const check = ({ page, table }, stops) => expectLegible(table, stops, (view) => audit(page, view));
  await check(host, [
    [[at(`host/spill?seats=human,friend,bot,bot&relays=${relay.url}&pace=instant`)], { hosting: [shown("[data-host]")] }],
    [[({ page }) => press("[data-host]")(page), ({ page }) => shown(".qr")(page)], { "the lobby": [shown(".qr")] }],
  ]);
  const invite = await host.page.locator("[data-invite]").getAttribute("data-invite");
  await check(guest, [[[({ page }) => page.goto(invite)], { joining: [shown("[data-join]")] }]]);
  await guest.join(invite, LONG_NAMES[1]);
  await host.start();
  const unfold = (page) => page.locator("dialog details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
  await check(host, [
    [[() => host.asked()], {
      "an online table": [shown(".online-strip")],
      "the reactions": sheet(press(".online-strip .is-chat"), ".online-reactions"),
      "the room's menu": [close, ...sheet(press(".online-strip .is-globe"), "details"), unfold],
    }],
    [[at("")], { "the list of online games": [shown("[data-room]")] }],
  ]);
});

test("a guest joins and plays by keyboard alone", async ({ newRelay, newDevice }) => {
  const [relay, host, guest] = await Promise.all([newRelay(), newDevice(), newDevice()]);
  await guest.page.goto(`${await host.host(TWO, [relay])}?pace=instant`);
  const name = guest.page.getByRole("textbox");
  while (!(await name.evaluate((it) => it === document.activeElement))) await guest.page.keyboard.press("Tab");
  await guest.page.keyboard.type("Max\n");
  await host.start();
  const [first] = await byTurn(host, guest);
  if (first === host) await host.playTurn(BRISKLY);
  await guest.asked();
  await guest.page.keyboard.press("1");
  await expect(guest.table.question).toContainText("take this treasure?");
});

test("a turn shows in the title from any screen", async ({ newRelay, pair }) => {
  const { host, guest } = await pair(TWO, [await newRelay()]);
  const [player, friend] = await byTurn(host, guest);
  await friend.table.open("deep-sea?seats=human,human&seed=1");
  await expect(friend.page).toHaveTitle("Tidetable");
  await player.playTurn(BRISKLY);
  await expect(friend.page).toHaveTitle("Your turn · Tidetable");
});

test("the code of online play is sent for only by a player who goes online", async ({ page, table }) => {
  const parts = [];
  page.on("request", (request) => parts.push(...(request.url().match(/(?<=_bg\.)\w+(?=\.wasm)/) ?? [])));
  await table.open("deep-sea?seats=human,hard");
  await page.goto("./#/saved");
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  await page.goto("./#/");
  expect(parts.sort()).toEqual(["bots", "deep_sea", "extras", "home", "spill"]);
  await page.getByRole("button", { name: "Play online" }).click();
  await expect(page.locator("[data-host]")).toBeVisible();
  expect(parts).toContain("online");
});
